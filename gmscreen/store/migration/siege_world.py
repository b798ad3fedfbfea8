"""The siege core's places and known people become locations and NPCs."""

from .history import Step

STEPS: list[Step] = []
