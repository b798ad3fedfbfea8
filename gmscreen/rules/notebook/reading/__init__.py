"""Reading a page's Markdown."""
