"""A figure on the board becomes a person."""

from .history import Step

STEPS: list[Step] = []
