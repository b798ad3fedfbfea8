"""Items, and how long the supplies last."""
