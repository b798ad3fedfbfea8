"""The note beside each choice of a waiting scene: its price, its odds, and what bars it. It recommends none."""

from typing import cast, get_args

from gmscreen.rules.common.stock.items import shown
from gmscreen.rules.kernel import Game, words
from gmscreen.rules.siege.combat.last_stand import Tactic, caught, chance_of_home
from gmscreen.rules.siege.day.actions import actions_left
from gmscreen.rules.siege.health import incapacitation
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Sheet
from gmscreen.rules.siege.survivors.skills import chance_of

from .effects import in_stock
from .numbers import Effects, SceneChoice, SpecialEffect
from .special_effects import Situation

_SPECIALS: dict[SpecialEffect, str] = {
    "recruit": "they join",
    "turn-away": "they may attack",
    "put-to-rest": "a fight",
    "leave": "they leave",
    "goal-met": "their goal is met",
    "takedown": "one fewer to fight",
    "linger": "noise, scent and filth",
    "blunt": "a mishap",
    "trample": "any garden is trampled",
    "discover": "a new place",
    "mercy-shot": "a round, and its noise",
}


def why_barred(situation: Situation, choice: SceneChoice) -> str:
    """Why a choice cannot be taken now, if it cannot."""
    game, prompt, actor, who = situation
    if choice.major and not (actor and actions_left(game, actor)):
        return f"it takes a major action from {actor}" if actor else "it takes a major action"
    if choice.special == "amputate" and who and (lacks := incapacitation.amputation_lacks(game, who)):
        return f"it takes {lacks}"
    if choice.special == "mercy-shot" and who and not incapacitation.loaded_gun(game, who):
        return "it takes a loaded gun"
    if choice.special in ("sacrifice", "bait") and len(caught(game, prompt.team)) < 2:
        return "nobody else is out there"
    if any(in_stock(game, name) < count for name, count in choice.pay.items()):
        return f"it takes {shown(choice.pay)}"
    return ""


def price_and_odds(situation: Situation, choice: SceneChoice) -> str:
    """`high road, 5 PE, noise +15, melee weapons 40%, else an injury`."""
    game, _, actor, _ = situation
    notes = []
    if choice.road:
        notes.append(f"{choice.road} road")
    if choice.major:
        notes.append("a major action")
    if choice.pay:
        notes.append(f"pay {shown(choice.pay)}")
    notes += _effects(choice)
    odds = ""
    if choice.check and actor:
        odds = _odds_of_a_check(game, actor, choice.check)
    elif choice.chance < 100:
        odds = f"{choice.chance}%"
    if odds and choice.win and (won := _effects(choice.win)):
        odds += f" for {' and '.join(won)}"
    if odds:
        notes.append(odds)
    if choice.fail and (lost := _effects(choice.fail)):
        notes.append(f"else {' and '.join(lost)}")
    if survival := _odds_of_life(situation, choice):
        notes.append(survival)
    return ", ".join(notes)


def _odds_of_a_check(game: Game, actor: Sheet, skill: str) -> str:
    """A near miss wins too, and costs stress."""
    rules = game.rules(SurvivorRules).check
    chance = chance_of(game, actor, skill).value
    if chance >= 100:
        return f"{words(skill)} 100%"
    with_cost = min(100, chance + rules.cost_within)
    return f"{words(skill)} {with_cost}% ({chance}% without stress +{rules.cost_stress})"


def _effects(effects: Effects) -> list[str]:
    notes = []
    if effects.pe < 0:
        notes.append(f"{-effects.pe} PE")
    elif effects.pe > 0:
        notes.append(f"PE +{effects.pe}")
    if effects.gain:
        notes.append(shown(effects.gain))
    if effects.lose:
        notes.append(f"lose {shown(effects.lose)}")
    if effects.drops_haul:
        notes.append("the haul is lost")
    for meter in ("stress", "morale", "noise", "scent", "security", "sanitation", "fuel", "disposition", "horde"):
        if amount := getattr(effects, meter):
            notes.append(f"{meter} {amount:+}")
    if effects.bond:
        notes.append(f"their morale {effects.bond:+}")
    if effects.hurts or effects.harms:
        notes.append("an injury")
    if effects.starts_a_fight:
        notes.append("a fight")
    if effects.special in _SPECIALS:
        notes.append(_SPECIALS[effects.special])
    return notes


def _odds_of_life(situation: Situation, choice: SceneChoice) -> str:
    game, prompt, _, who = situation
    if choice.special in get_args(Tactic) and (people := caught(game, prompt.team)):
        return f"{chance_of_home(game, people, prompt, cast('Tactic', choice.special)).value}%"
    if who and choice.special == "rescue":
        chance = incapacitation.rescue_chance(game, who)
        return f"{chance.value}%" if chance else "0%"
    if who and choice.special == "stabilise":
        return f"{incapacitation.chance_to_stabilise(game, who)}%"
    if who and choice.special == "revive":
        return incapacitation.revival_lacks(game, who)
    return ""
