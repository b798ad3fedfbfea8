"""Dice where a number goes: `hurt Mara 1d4`, `wait 2d6 minutes`."""

from typing import TYPE_CHECKING

from gmscreen.rules.kernel.refusal import Refusal
from gmscreen.rules.kernel.time.clock import DiceOrDays, duration_parts, read_duration, span

from .expression import has_dice

if TYPE_CHECKING:
    from gmscreen.rules.kernel.game import Game


def roll_amount(game: "Game", notation: str, what: str, least: int | None = None) -> int:
    """Roll for a number, and tell the GM what came of it. A roll below the least counts as the least."""
    if game.previewing and game.line.lower().startswith("odds "):
        raise Refusal(f"Odds need a plain number for the {what}, not {notation[:80]}.")
    rolled = game.roll_dice(notation, f"the {what}", secret=True)
    amount, working = rolled.total, f"{notation}: {rolled.working} = {rolled.total}"
    if least is not None and amount < least:
        amount, working = least, f"{working}, at least {least}"
    game.say(f"Rolled {amount} for the {what}.", "table.dice", working=working)
    return amount


def roll_duration(game: "Game", text: str) -> int:
    """Seconds, from a length of time that may have dice in it."""
    try:
        parts = duration_parts(text)
    except DiceOrDays as unclear:
        parts = duration_parts(_dice_or_days(game, unclear))
    plain = []
    for amount, unit in parts:
        if has_dice(amount):
            plain.append(f"{roll_amount(game, amount, f'{unit}s', least=0)} {unit}")
        else:
            plain.append(f"{amount} {unit}")
    return read_duration(" ".join(plain))


def _dice_or_days(game: "Game", unclear: DiceOrDays) -> str:
    """The spelling that the GM meant. There is no default: a wrong guess could pass days."""
    choices = {"dice": f"roll {unclear.as_dice}", "days": span(read_duration(unclear.as_days))}
    answer = game.ask(f"Is {unclear.typed} dice or days?", choices)
    if game.inputs.steps[-1].source == "default":
        raise unclear
    return unclear.as_dice if answer == "dice" else unclear.as_days
