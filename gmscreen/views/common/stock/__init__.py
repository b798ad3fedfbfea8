"""The Stock pane."""
