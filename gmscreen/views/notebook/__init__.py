"""The notebook on the screen."""
