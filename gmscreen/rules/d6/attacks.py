"""An attack: its weapon, its test, the target's evading, and its damage."""

from fractions import Fraction
from typing import Annotated

from gmscreen.rules.common.fights.group_attack import each_attacks
from gmscreen.rules.common.fights.targets import Targets
from gmscreen.rules.common.loud import LoudKind, make_noise
from gmscreen.rules.common.people.party import require_attack
from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.gritty.standing_edge import standing_edge
from gmscreen.rules.kernel import Amount, Edge, Game, Trial, attempt, command

from .actions import RULE, spend_action
from .checks import roll_test
from .sheet import D6Rules, Sheet, WeaponName, d6_trial
from .weapons import has_mastered, is_gun, out_of_rounds, spend_round

GUNSHOT = "gunshot"


def _weapon_used(game: Game, who: Sheet, loud: str | None) -> str:
    """The one in hand. A shot by someone with no gun in hand is from the gun that they have mastered, if any."""
    if loud != GUNSHOT or is_gun(game, who.weapon):
        return who.weapon
    return who.mastery if is_gun(game, who.mastery) else ""


def _topics(target: Sheet, weapon: str) -> tuple[str, ...]:
    """What an attack is about, for a trauma."""
    return "attacking", target.name, weapon


def _edge(game: Game, who: Sheet, target: Sheet, weapon: str, options: CheckOptions) -> Edge:
    mastery = [f"mastery of the {weapon}"] if has_mastered(who, weapon) else []
    return options.edge(game, who, about=_topics(target, weapon), good=mastery)


def _needs(game: Game, who: Sheet) -> int:
    rules = game.rules(D6Rules)
    if who.focused:
        return min(rules.succeeds_on, rules.actions.focus_succeeds_on)
    return rules.succeeds_on


def _evading_trial(game: Game, target: Sheet) -> Trial | None:
    if not target.evading or target.down:
        return None
    return d6_trial(game.rules(D6Rules).actions.evade_succeeds_on, dice=1)


def chance_to_hit(game: Game, who: Sheet, target: Sheet) -> Fraction:
    """With the weapon in hand, and no other option."""
    edge = standing_edge(who, _topics(target, who.weapon), favoured=has_mastered(who, who.weapon))
    return _chance(game, who, target, edge)


def _chance(game: Game, who: Sheet, target: Sheet, edge: Edge) -> Fraction:
    chance = d6_trial(_needs(game, who), game.rules(D6Rules).dice[edge]).chance()
    if evading := _evading_trial(game, target):
        chance *= 1 - evading.chance()
    return chance


@command(
    "attack Mara Walker",
    "attack Mara Walker weapon=crowbar",
    "attack Mara Walker loud=gunshot damage=2",
    rule="d6.test",
    odds=True,
)
def attack(
    game: Game,
    who: Sheet,
    target: Annotated[Sheet, Targets()],
    *,
    weapon: WeaponName | None = None,
    loud: LoudKind | None = None,
    damage: Amount | None = None,
    options: CheckOptions,
) -> None:
    """Make a test that deals damage if it succeeds."""
    require_attack(game, who, target)
    spend_action(game, who)
    each_attacks(game, who, target, lambda: one_attack(game, who, target, options, weapon, loud, damage))


def one_attack(
    game: Game,
    who: Sheet,
    target: Sheet,
    options: CheckOptions,
    weapon: str | None = None,
    loud: str | None = None,
    damage: int | None = None,
) -> int | None:
    """Returns the damage, or None if it missed or was evaded."""
    weapon = weapon or _weapon_used(game, who, loud)
    shot = loud == GUNSHOT or is_gun(game, weapon)
    if shot:
        game.require(not out_of_rounds(game, who, weapon), f"{who} has no {who.fires} left", RULE)
    edge = _edge(game, who, target, weapon, options)
    game.stake(lambda: _chance(game, who, target, edge))
    outcome = roll_test(game, who, f"an attack on {target}", edge, _needs(game, who), target)
    who.focused = False
    dealt = None
    if outcome == "success" and not _evades(game, target):
        dealt = game.rules(D6Rules).attack_damage if damage is None else damage
        game.core.harm(game, target, dealt, "")
    game.result(damage=dealt or 0)
    if shot:
        spend_round(game, who, weapon)
    if loud or shot:
        make_noise(game, loud or GUNSHOT, who)
    return dealt


def _evades(game: Game, target: Sheet) -> bool:
    trial = _evading_trial(game, target)
    if not trial:
        return False
    rolled = attempt(game, trial, "evading", target)
    evaded = rolled.outcome == "success"
    working = f"rolled {rolled}, needing a {game.rules(D6Rules).actions.evade_succeeds_on}"
    if evaded:
        game.say(f"{target} evades the hit.", RULE, tone="good", working=working, public=target.in_party)
    else:
        game.say(f"{target} fails to evade.", RULE, tone="bad", working=working, public=target.in_party)
    game.result(evaded=evaded)
    return evaded
