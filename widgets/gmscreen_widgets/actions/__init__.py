"""Carrying out what the keys ask for: the ruling being made, long work, and waiting for the file."""
