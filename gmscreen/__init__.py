"""A screen for the Game Master of a zombie survival game. Nothing in this package loads Textual."""
