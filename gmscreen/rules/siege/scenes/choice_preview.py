"""What the GM is told of a choice before it is taken: its price, its odds, and what bars it."""

from typing import cast, get_args

from gmscreen.rules.common.stock.items import shown
from gmscreen.rules.kernel import words
from gmscreen.rules.siege.combat.last_stand import Way, caught, chance_of_home
from gmscreen.rules.siege.day.actions import actions_left
from gmscreen.rules.siege.health import incapacitation
from gmscreen.rules.siege.survivors.skills import chance_of

from .effects import in_stock
from .numbers import Choice, Effects, Special
from .special_effects import Stage

_SPECIALS: dict[Special, str] = {
    "recruit": "they join",
    "turn-away": "they may attack",
    "leave": "they leave",
    "takedown": "one fewer to fight",
    "linger": "noise, scent and filth",
    "blunt": "a mishap",
    "trample": "any garden is trampled",
    "discover": "a new place",
    "mercy-shot": "a round, and its noise",
}


def hindrance(stage: Stage, choice: Choice) -> str:
    """Why a choice cannot be taken now, if it cannot."""
    game, prompt, actor, who = stage
    if choice.major and not (actor and actions_left(game, actor)):
        return f"it takes a major action{f' from {actor}' if actor else ''}"
    if choice.special == "amputate" and who and (lacks := incapacitation.amputation_lacks(game, who)):
        return f"it takes {lacks}"
    if choice.special == "mercy-shot" and who and not incapacitation.loaded_gun(game, who):
        return "it takes a loaded gun"
    if choice.special in ("sacrifice", "bait") and len(caught(game, prompt.team)) < 2:
        return "nobody else is out there"
    return f"it takes {shown(choice.pay)}" * any(in_stock(game, name) < count for name, count in choice.pay.items())


def outlook(stage: Stage, choice: Choice) -> str:
    """`high road, 5 PE, noise +15, melee weapons 40%, else an injury`."""
    game, _, actor, _ = stage
    odds = f"{choice.chance}%" * (choice.chance < 100)
    if choice.check and actor:
        odds = f"{words(choice.check)} {chance_of(game, actor, choice.check).value}%"
    won, lost = (" and ".join(_effects(each)) if each else "" for each in (choice.win, choice.fail))
    notes = [
        f"{choice.road} road" * bool(choice.road),
        "a major action" * choice.major,
        f"pay {shown(choice.pay)}" * bool(choice.pay),
        *_effects(choice),
        odds + f" for {won}" * bool(odds and won),
        f"else {lost}" * bool(lost),
        _odds_of_life(stage, choice),
    ]
    return ", ".join(filter(None, notes))


def _effects(effects: Effects) -> list[str]:
    meters = ("stress", "morale", "noise", "scent", "security", "sanitation", "fuel", "disposition", "horde")
    notes = [
        f"{-effects.pe} PE" if effects.pe < 0 else f"PE +{effects.pe}" * bool(effects.pe),
        shown(effects.gain) * bool(effects.gain),
        f"lose {shown(effects.lose)}" * bool(effects.lose),
        "the haul is lost" * effects.drops_haul,
        *(f"{meter} {amount:+}" for meter in meters if (amount := getattr(effects, meter))),
        f"their morale {effects.bond:+}" * bool(effects.bond),
        "an injury" * bool(effects.hurts or effects.harms),
        "a fight" * (effects.fights or effects.walkers != "0" or effects.raiders != "0"),
        _SPECIALS.get(effects.special, ""),
    ]
    return list(filter(None, notes))


def _odds_of_life(stage: Stage, choice: Choice) -> str:
    game, prompt, _, who = stage
    if choice.special in get_args(Way) and (people := caught(game, prompt.team)):
        return f"{chance_of_home(game, people, prompt, cast('Way', choice.special)).value}%"
    if who and choice.special == "rescue":
        return f"{chance.value if (chance := incapacitation.rescue_chance(game, who)) else 0}%"
    if who and choice.special == "stabilise":
        return f"{incapacitation.chance_to_stabilise(game, who)}%"
    return incapacitation.revival_lacks(game, who) if who and choice.special == "revive" else ""
