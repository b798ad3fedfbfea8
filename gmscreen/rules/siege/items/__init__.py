"""Gear and crafting."""
