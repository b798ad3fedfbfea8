"""Fights, weapons and foes."""
