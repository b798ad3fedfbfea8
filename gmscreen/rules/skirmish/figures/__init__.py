"""What a figure can do, and what can be done to it."""
