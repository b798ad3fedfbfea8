"""The Fight pane."""
