"""Checks, attacks and the rolls that heal."""

from typing import Annotated, NamedTuple

from gmscreen.rules.common.fights.group_attack import each_attacks
from gmscreen.rules.common.fights.targets import Targets
from gmscreen.rules.common.loud import LoudKind, make_noise
from gmscreen.rules.common.people.party import (
    IN_PARTY,
    party_of,
    require_able,
    require_attack,
    require_present,
    require_together,
)
from gmscreen.rules.common.time.waiting import wait
from gmscreen.rules.gritty.bonds import spend_hope
from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.kernel import Amount, Duration, Game, Label, OneOf, command, listed

from .consequences import apply_cost_or_setback
from .numbers import D20Rules, Stat
from .roll import Bonuses, roll
from .sheet import FULL_NAMES, AnyStat, Sheet
from .wounds import heal_wounds, wound

Member = Annotated[Sheet, IN_PARTY]
Patient = Annotated[Sheet, OneOf(lambda game: [who.name for who in party_of(game, Sheet) if who.wounds])]


@command("check Rook dex", "check Rook int calling gear help takes=10m adv", key="c", rule="d20.roll", odds=True)
def check(
    game: Game,
    who: Sheet,
    stat: AnyStat,
    *,
    bonuses: Bonuses,
    takes: Annotated[Duration, Label("Time it takes")] = 0,
    options: CheckOptions,
) -> None:
    """Roll a d20 and a stat's bonus: 13 works, and 9 works at a cost."""
    require_able(game, who)
    purpose = FULL_NAMES[stat].capitalize()
    if options.about:
        purpose += f" for {listed(options.about)}"
    edge = options.edge(game, who, about=(stat, FULL_NAMES[stat]))
    rolled = roll(game, who, stat, purpose, edge, bonuses.that_apply(who, options), bonuses.mod)
    apply_cost_or_setback(game, who, rolled.outcome)
    if takes:
        _spend_once(game, takes)


def _spend_once(game: Game, seconds: int) -> None:
    """Several who roll for one task in one ruling do it together, so its time passes only for the first."""
    if (game.value or {}).get("seconds") != seconds:
        wait(game, seconds)
        game.result(seconds=seconds)


@command(
    "attack Rook Walker", "attack Rook Walker loud=gunshot gear", "attack Walker Rook", rule="d20.attack", odds=True
)
def attack(
    game: Game,
    who: Sheet,
    target: Annotated[Sheet, Targets()],
    stat: AnyStat | None = None,
    *,
    loud: LoudKind | None = None,
    damage: Amount | None = None,
    bonuses: Bonuses,
    options: CheckOptions,
) -> None:
    """Roll to harm someone. When a foe attacks a survivor, the survivor rolls to get clear."""
    require_attack(game, who, target)
    how = AttackOptions(stat, loud, damage, bonuses, options)
    each_attacks(game, who, target, lambda: one_attack(game, who, target, how))


class AttackOptions(NamedTuple):
    """How an attack is made."""

    stat: Stat | None = None
    loud: str | None = None
    damage: int | None = None
    bonuses: Bonuses = Bonuses()
    options: CheckOptions = CheckOptions()


def one_attack(game: Game, who: Sheet, target: Sheet, how: AttackOptions) -> int | None:
    """Returns the harm dealt, or None if there was none. The die is the players' wherever it can be."""
    rules = game.rules(D20Rules).attack
    damage = how.damage
    if damage is None:
        damage = who.damage if who.foe else rules.damage
    defended = (who.foe and not target.foe) or (target.in_party and not who.in_party)
    if defended:
        outcome = _defend(game, target, who, how.stat or rules.defence_stat, damage, how.bonuses, how.options)
    else:
        usual_stat = rules.shooting_stat if how.loud == "gunshot" else rules.stat
        outcome = _strike(game, who, target, how.stat or usual_stat, damage, how.bonuses, how.options)
    dealt: int = game.value["damage"]
    if how.loud:
        make_noise(game, how.loud, who)
    if not defended:
        apply_cost_or_setback(game, who, outcome)
    elif outcome == "cost":
        apply_cost_or_setback(game, target, outcome)
    return dealt or None


def _strike(
    game: Game, who: Sheet, target: Sheet, stat: Stat, dealt: int, bonuses: Bonuses, options: CheckOptions
) -> str:
    """The attacker rolls. A natural 20 deals more."""
    edge = options.edge(game, who, about=("attacking", target.name))
    rolled = roll(game, who, stat, f"an attack on {target}", edge, bonuses.that_apply(who, options), bonuses.mod)
    if not rolled.works:
        game.result(damage=0)
        return rolled.outcome
    if rolled.extra:
        dealt += game.rules(D20Rules).attack.extra
    game.result(damage=dealt)
    wound(game, target, dealt, "")
    return rolled.outcome


def _defend(game: Game, who: Sheet, foe: Sheet, stat: Stat, dealt: int, bonuses: Bonuses, options: CheckOptions) -> str:
    """The wound is all that a failure brings. Someone who is down has no roll. The foe's edge counts the other way."""
    outcome = "failure"
    if who.down:
        game.tell(f"{who} is down, and cannot get clear of {foe}.", tone="bad")
    else:
        good = [f"{foe}: {each.name}" for each in foe.conditions if each.edge == "disadvantage"]
        bad = [f"{foe}: {each.name}" for each in foe.conditions if each.edge == "advantage"]
        edge = options.edge(game, who, about=("defending", foe.name), good=good, bad=bad)
        outcome = roll(
            game, who, stat, f"getting clear of {foe}", edge, bonuses.that_apply(who, options), bonuses.mod
        ).outcome
    if outcome == "failure":
        game.result(outcome=outcome, damage=dealt)
        wound(game, who, dealt, "")
    else:
        game.result(outcome=outcome, damage=0)
    return outcome


def _healing_roll(
    game: Game, who: Sheet, patient: Sheet, stat: Stat, purpose: str, bonuses: Bonuses, options: CheckOptions
) -> None:
    game.require(patient.wounds, f"{patient} has no wound")
    topics = ("healing", "helping") if who is not patient else ("healing",)
    edge = options.edge(game, who, about=topics, good=spend_hope(game, patient))
    rolled = roll(game, who, stat, purpose, edge, bonuses.that_apply(who, options), bonuses.mod)
    if rolled.works:
        healed = game.rules(D20Rules).healing.heals
        if rolled.extra:
            healed *= 2
        heal_wounds(game, patient, healed, "")
    apply_cost_or_setback(game, who, rolled.outcome)


@command("treat Ida Rook", "treat Ida Rook calling gear", rule="d20.wounds", odds=True)
def treat(game: Game, who: Member, patient: Patient, *, bonuses: Bonuses, options: CheckOptions) -> None:
    """Roll Intelligence to heal a wound. The patient's hope gives advantage."""
    require_able(game, who)
    require_present(game, patient)
    require_together(game, who, patient)
    purpose = "treating their own wound" if who is patient else f"treating {patient}"
    _healing_roll(game, who, patient, game.rules(D20Rules).healing.treat_stat, purpose, bonuses, options)


@command("recover Rook", rule="d20.wounds", odds=True)
def recover(game: Game, who: Member, *, bonuses: Bonuses, options: CheckOptions) -> None:
    """Roll Constitution to shake off a wound. Hope gives advantage."""
    require_present(game, who)
    _healing_roll(game, who, who, game.rules(D20Rules).healing.recover_stat, "recovering", bonuses, options)
