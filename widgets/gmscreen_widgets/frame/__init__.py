"""What surrounds every pane: the status bar, the tabs, the latest ruling, the open question and the key bar."""
