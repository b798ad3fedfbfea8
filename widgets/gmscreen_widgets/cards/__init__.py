"""Cards: titled boxes of rows, and how they share a pane."""
