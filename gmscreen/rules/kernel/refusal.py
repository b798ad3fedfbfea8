"""How a rule says no."""

from pydantic import ValidationError

from .text import spell


class Refusal(Exception):
    """One line that names the cause and the likely mend. Nothing changes."""

    def __init__(self, message: str) -> None:
        super().__init__(spell(message))

    def after(self, names: str) -> None:
        """Say whose turn had come first, since any number in the message is what they would have left."""
        self.args = (f"After {spell(names)}: {self.args[0]}",)


class Forceable(Refusal):
    """A requirement or a cost that the GM can waive."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"{reason} `force` overrules.")
        self.reason = spell(reason)

    def after(self, names: str) -> None:
        super().after(names)
        self.reason = f"After {spell(names)}: {self.reason}"


def first_fault(error: ValidationError, prefix: str = "") -> str:
    """What is wrong with a value, and where, on one line."""
    fault = error.errors()[0]
    place = ".".join([prefix, *map(str, fault["loc"])]).strip(".").replace("_", "-")
    message = fault_message(error)
    return f"{place}: {message}" if place else message


def fault_message(error: ValidationError) -> str:
    fault = error.errors()[0]
    message = fault["msg"].removeprefix("Value error, ").replace("Input should", "should")
    return {"extra_forbidden": "no such name", "missing": "missing"}.get(fault["type"], message)
