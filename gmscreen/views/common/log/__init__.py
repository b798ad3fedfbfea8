"""The Log pane, and past rulings wherever else they are shown."""
