"""What a choice does to the campaign."""

from collections import Counter
from collections.abc import Sequence

from gmscreen.rules.common.loud import make_noise
from gmscreen.rules.common.stock.items import Quantity, at_hand, shown, take
from gmscreen.rules.kernel import Game, words
from gmscreen.rules.night.base import change_security
from gmscreen.rules.night.meters import start_smell
from gmscreen.rules.siege.base.defences import change_tonights_horde
from gmscreen.rules.siege.base.problems import add_problem, shift_sanitation
from gmscreen.rules.siege.health.injuries import minor_injury, wound
from gmscreen.rules.siege.items.gear import described, receive
from gmscreen.rules.siege.survivors.badges import earn_for_evening
from gmscreen.rules.siege.survivors.energy import drain, restore
from gmscreen.rules.siege.survivors.numbers import SurvivorRules
from gmscreen.rules.siege.survivors.sheet import Sheet
from gmscreen.rules.siege.survivors.skills import practise, skill_names
from gmscreen.rules.siege.survivors.stress import group_morale, remember, shift_morale, shift_stress
from gmscreen.rules.siege.travel.fuel import change_fuel
from gmscreen.rules.siege.travel.places import Trip
from gmscreen.rules.siege.travel.trips import keep_out_as_team

from .numbers import Effects
from .prompts import filled_in
from .rivals import shift_disposition
from .special_effects import SPECIALS, Situation, attack_by


def _kinds(game: Game, name: str) -> tuple[str, ...]:
    """`food`, `water` and `medicine` stand for all of their kind."""
    pantry = game.rules(SurvivorRules).pantry
    medicine = game.rules(SurvivorRules).injuries.supplies
    return {"food": pantry.food, "water": pantry.water, "medicine": medicine}.get(name, (name,))


def in_stock(game: Game, name: str) -> Quantity:
    return sum(at_hand(game, each) for each in _kinds(game, name))


def lose(game: Game, name: str, count: Quantity) -> Quantity:
    """Take as much of the count as the base has."""
    taken: Quantity = 0
    for each in _kinds(game, name):
        taken += take(game, each, count - taken)
    return taken


def apply(situation: Situation, effects: Effects) -> None:
    game, prompt, actor, who = situation
    cause = words(prompt.scene)
    if effects.says:
        game.tell(filled_in(game, prompt, effects.says))
    _goods(situation, effects)
    if effects.morale:
        group_morale(game, effects.morale, cause, setback=True)
    if who and not who.gone:
        shift_morale(game, [who], effects.bond, cause, setback=True)
        _hurt(game, who, effects.harms)
        if effects.flag:
            remember(game, who, effects.flag)
    _base(situation, effects, cause)
    if actor and not actor.gone:
        _actor(game, actor, effects, cause)
    if effects.special:
        SPECIALS[effects.special](situation)
    for kind, dice in ("walker", effects.walkers), ("raider", effects.raiders):
        if dice != "0":
            attack_by(situation, kind, game.roll_dice(dice, f"how many {kind}s", secret=True).total)
    if effects.fights:
        attack_by(situation, "walker", prompt.count)


def apply_away(situation: Situation, results: Sequence[Effects], *, together: bool) -> None:
    """A fight on an outing. Only those who went are in it, and what they found is a haul until they are home."""
    game, prompt, actor, who = situation
    people = [each for each in (actor, who if together else None) if each and not each.paused and not each.team]
    if people and not prompt.team:
        haul = sum((Counter(effects.gain) for effects in results), Counter[str]())
        team = keep_out_as_team(game, people, None, dict(haul))
        situation = situation._replace(prompt=prompt.model_copy(update={"team": team.id}))
        results = [effects.model_copy(update={"gain": {}}) for effects in results]
    for effects in results:
        apply(situation, effects)


def _goods(situation: Situation, effects: Effects) -> None:
    game = situation.game
    prompt = situation.prompt
    lost = {name: taken for name, count in effects.lose.items() if (taken := lose(game, name, count))}
    if lost:
        game.tell(f"Lost {shown(lost)}.", tone="bad")
    receive(game, effects.gain, rule=prompt.rule)
    for trip in game.all(Trip):
        if effects.drops_haul and trip.team == prompt.team and trip.haul:
            game.tell(f"Dropped {described(game, trip.haul)}.", tone="bad")
            trip.haul = {}


def _hurt(game: Game, who: Sheet, injury: str) -> None:
    if injury:
        wound(game, who, minor_injury(game) if injury == "minor" else injury)


def _actor(game: Game, actor: Sheet, effects: Effects, cause: str) -> None:
    shift_stress(game, actor, effects.stress, cause)
    _hurt(game, actor, effects.hurts)
    if effects.learns in skill_names(game):
        practise(game, actor, effects.learns, succeeded=True)
    if effects.pe > 0:
        restore(game, actor, effects.pe, cause)
    elif effects.pe and not game.force:
        drain(game, actor, -effects.pe, "")


def _base(situation: Situation, effects: Effects, cause: str) -> None:
    game = situation.game
    if effects.noise:
        make_noise(game, "commotion", amount=effects.noise, team=situation.prompt.team)
    if effects.scent:
        start_smell(game, words(situation.prompt.scene)[:80], effects.scent, dawns=1)
    if effects.security:
        change_security(game, effects.security, cause)
    if effects.fuel:
        change_fuel(game, effects.fuel)
    if effects.problem:
        add_problem(game, effects.problem, situation.prompt.rule)
    if effects.horde:
        change_tonights_horde(game, effects.horde)
    if effects.badge:
        earn_for_evening(game, effects.badge)
    shift_sanitation(game, effects.sanitation, cause)
    shift_disposition(game, effects.disposition, cause)
