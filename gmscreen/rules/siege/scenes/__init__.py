"""Scenes that ask the players for a choice."""
