"""Splitting the party is in `world.trips`."""

from gmscreen.rules.common.world.trips import home

__all__ = ["home"]
