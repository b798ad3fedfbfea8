"""What the GM is told of a choice before it is taken: its price, its odds, and what bars it."""

from typing import cast, get_args

from ..kernel import words
from ..table.stock import shown
from . import fate
from .actions import actions_left
from .effects import in_stock
from .last_stand import Way, caught, chance_of_home
from .scene_numbers import Choice
from .skills import chance_of
from .specials import Stage


def hindrance(stage: Stage, choice: Choice) -> str:
    """Why a choice cannot be taken now, if it cannot."""
    game, prompt, actor, who = stage
    if choice.major and not (actor and actions_left(game, actor)):
        return f"it takes a major action{f' from {actor}' if actor else ''}"
    if choice.special == "amputate" and who and (lacks := fate.amputation_lacks(game, who)):
        return f"it takes {lacks}"
    if choice.special == "mercy-shot" and who and not fate.loaded_gun(game, who):
        return "it takes a loaded gun"
    if choice.special in ("sacrifice", "bait") and len(caught(game, prompt.team)) < 2:
        return "nobody else is out there"
    return f"it takes {shown(choice.pay)}" * any(in_stock(game, name) < count for name, count in choice.pay.items())


def outlook(stage: Stage, choice: Choice) -> str:
    game, _, actor, _ = stage
    notes = [
        f"{choice.road} road" * bool(choice.road),
        "a major action" * choice.major,
        shown(choice.pay) * bool(choice.pay),
        f"{-choice.pe} PE" * (choice.pe < 0),
        f"{words(choice.check)} {chance_of(game, actor, choice.check).value}%" if choice.check and actor else "",
        f"{choice.chance}%" * (choice.chance < 100),
        "a round, and its noise" * (choice.special == "mercy-shot"),
        _odds_of_life(stage, choice),
    ]
    return ", ".join(filter(None, notes))


def _odds_of_life(stage: Stage, choice: Choice) -> str:
    game, prompt, _, who = stage
    if choice.special in get_args(Way) and (people := caught(game, prompt.team)):
        return f"{chance_of_home(game, people, prompt, cast('Way', choice.special)).value}%"
    if who and choice.special == "rescue":
        return f"{chance.value if (chance := fate.rescue_chance(game, who)) else 0}%"
    if who and choice.special == "stabilise":
        return f"{fate.chance_to_stabilise(game, who)}%"
    return fate.revival_lacks(game, who) if who and choice.special == "revive" else ""
