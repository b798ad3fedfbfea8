"""Letting others in over SSH: a key that only watches, and an account that rules too."""
