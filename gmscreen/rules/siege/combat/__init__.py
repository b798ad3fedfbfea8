"""Fights, weapons and armour."""
