"""People, places and bonds become one world."""

from .history import Step

STEPS: list[Step] = []
