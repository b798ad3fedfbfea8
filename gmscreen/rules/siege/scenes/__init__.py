"""Scenes that ask the players for a choice, and the rival group that brings some of them."""
