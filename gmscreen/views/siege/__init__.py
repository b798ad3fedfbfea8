"""The panes of the siege core."""
