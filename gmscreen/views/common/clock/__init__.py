"""The Clock pane, and the run."""
