"""The World pane: locations, the people met, random tables and shortcuts."""
