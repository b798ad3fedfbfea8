"""The d20 core on screen."""
