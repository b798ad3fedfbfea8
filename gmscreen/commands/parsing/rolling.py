"""Rolling the dice in a typed word, so that what is left is a plain number or length of time."""

from fractions import Fraction

from gmscreen.rules.common.stock.items import Goods
from gmscreen.rules.kernel import Between, Game, Refusal, words
from gmscreen.rules.kernel.dice.amounts import roll_amount, roll_duration
from gmscreen.rules.kernel.dice.expression import has_dice

from .signature import DICE, Parameter
from .tokens import split_list, unquoted


def takes_dice(parameter: Parameter) -> bool:
    """Whether it is an amount or a count."""
    is_number = parameter.type in (int, Fraction) and not (parameter.is_duration or parameter.is_time)
    return is_number and parameter is not DICE


def with_dice_rolled(game: Game, parameter: Parameter, typed: str) -> str:
    if parameter.listed:
        return ",".join(_rolled(game, parameter, item) for item in split_list(typed)) or typed
    return _rolled(game, parameter, typed)


def _rolled(game: Game, parameter: Parameter, typed: str) -> str:
    if parameter.is_duration:
        return f"{roll_duration(game, unquoted(typed))}s"
    if parameter.type is Goods:
        name, colon, count = typed.rpartition(":")
        if colon and has_dice(count):
            return f"{name}:{roll_amount(game, count, words(unquoted(name)), least=1)}"
    if takes_dice(parameter) and has_dice(unquoted(typed)):
        bounds = parameter.note(Between)
        amount = roll_amount(game, unquoted(typed), words(parameter.name), bounds.least if bounds else None)
        if bounds and amount > bounds.most:
            raise Refusal(
                f"{parameter.name.capitalize()} can be at most {bounds.most:,}, and {typed} came to {amount:,}."
            )
        return str(amount)
    return typed
