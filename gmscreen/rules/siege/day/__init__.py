"""The day, from dawn to dawn."""
