"""How a rule says no."""

from pydantic import ValidationError

from .text import spell

OVERRULE = "`force` overrules"
"""Ends a refusal that the GM can waive. The screen looks for it, and offers a key."""


class Refusal(Exception):
    """One line that names the cause and the likely mend. Nothing changes."""

    def __init__(self, message: str) -> None:
        super().__init__(spell(message))


def first_fault(error: ValidationError, prefix: str = "") -> str:
    """What is wrong with a value, and where, on one line."""
    fault = error.errors()[0]
    place = ".".join([prefix, *map(str, fault["loc"])]).strip(".").replace("_", "-")
    message = fault["msg"].removeprefix("Value error, ").replace("Input should", "should")
    message = {"extra_forbidden": "no such name", "missing": "missing"}.get(fault["type"], message)
    return f"{place}: {message}" if place else message
