"""Fights, weapons, armour, and the last stand of those caught outside."""
