"""Checks, attacks and the rolls that heal."""

from typing import Annotated

from gmscreen.rules.common.fights.targets import Targets
from gmscreen.rules.common.loud import LoudKind, make_noise
from gmscreen.rules.common.people.party import IN_PARTY, party_of, require_able, require_attack, require_present
from gmscreen.rules.common.time.waiting import wait
from gmscreen.rules.gritty.bonds import spend_hope
from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.kernel import Amount, Duration, Game, Label, OneOf, command, listed

from .numbers import D20Rules, Stat
from .roll import Aids, roll
from .sheet import FULL_NAMES, AnyStat, Sheet
from .tolls import settle
from .wounds import mend, wound

Member = Annotated[Sheet, IN_PARTY]
Patient = Annotated[Sheet, OneOf(lambda game: [who.name for who in party_of(game, Sheet) if who.wounds])]


@command("check Rook dex", "check Rook int calling gear help takes=10m adv", key="c", rule="d20.roll", odds=True)
def check(
    game: Game,
    who: Sheet,
    stat: AnyStat,
    *,
    aids: Aids,
    takes: Annotated[Duration, Label("Time it takes")] = 0,
    options: CheckOptions,
) -> None:
    """Roll a d20 and a stat's bonus: 13 works, and 9 works at a cost."""
    require_able(game, who)
    purpose = FULL_NAMES[stat].capitalize() + f" for {listed(options.about)}" * bool(options.about)
    edge = options.edge(game, who, about=(stat, FULL_NAMES[stat]))
    settle(game, who, roll(game, who, stat, purpose, edge, aids.boons(who, options), aids.mod).outcome)
    if takes:
        wait(game, takes)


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
    aids: Aids,
    options: CheckOptions,
) -> None:
    """Roll to harm someone. When a foe attacks a survivor, the survivor rolls to get clear."""
    require_attack(game, who, target)
    rules, defends = game.rules(D20Rules).attack, who.foe and not target.foe
    dealt = damage if damage is not None else who.damage if who.foe else rules.damage
    if defends:
        outcome = _defend(game, target, who, stat or rules.defence_stat, dealt, aids, options)
    else:
        stat = stat or (rules.shooting_stat if loud == "gunshot" else rules.stat)
        edge = options.edge(game, who, about=("attacking", target.name))
        rolled = roll(game, who, stat, f"an attack on {target}", edge, aids.boons(who, options), aids.mod)
        outcome, dealt = rolled.outcome, (dealt + rules.extra * rolled.extra) * rolled.works
        game.result(damage=dealt)
        if rolled.works:
            wound(game, target, dealt, "")
    if loud:
        make_noise(game, loud, who)
    if not (defends and outcome == "failure"):
        settle(game, target if defends else who, outcome)


def _defend(game: Game, who: Sheet, foe: Sheet, stat: Stat, dealt: int, aids: Aids, options: CheckOptions) -> str:
    """The wound is all that a failure brings. Someone who is down has no roll."""
    outcome = "failure"
    if who.down:
        game.tell(f"{who} is down, and cannot get clear of {foe}.", tone="bad")
    else:
        edge = options.edge(game, who, about=("defending", foe.name))
        outcome = roll(game, who, stat, f"getting clear of {foe}", edge, aids.boons(who, options), aids.mod).outcome
    game.result(outcome=outcome, damage=dealt * (outcome == "failure"))
    if outcome == "failure":
        wound(game, who, dealt, "")
    return outcome


def _healing_roll(
    game: Game, who: Sheet, patient: Sheet, stat: Stat, purpose: str, aids: Aids, options: CheckOptions
) -> None:
    game.require(patient.wounds, f"{patient} has no wound")
    topics = ("healing", "helping") if who is not patient else ("healing",)
    edge = options.edge(game, who, about=topics, good=spend_hope(game, patient))
    rolled = roll(game, who, stat, purpose, edge, aids.boons(who, options), aids.mod)
    if rolled.works:
        mend(game, patient, game.rules(D20Rules).healing.heals * (1 + rolled.extra), "")
    settle(game, who, rolled.outcome)


@command("treat Ida Rook", "treat Ida Rook calling gear", rule="d20.wounds", odds=True)
def treat(game: Game, who: Member, patient: Patient, *, aids: Aids, options: CheckOptions) -> None:
    """Roll Intelligence to heal a wound. The patient's hope gives advantage."""
    require_able(game, who)
    require_present(game, patient)
    game.require(who.team == patient.team, f"{who} is not where {patient} is", "table.teams")
    purpose = "treating their own wound" if who is patient else f"treating {patient}"
    _healing_roll(game, who, patient, game.rules(D20Rules).healing.treat_stat, purpose, aids, options)


@command("recover Rook", rule="d20.wounds", odds=True)
def recover(game: Game, who: Member, *, aids: Aids, options: CheckOptions) -> None:
    """Roll Constitution to shake off a wound. Hope gives advantage."""
    require_present(game, who)
    _healing_roll(game, who, who, game.rules(D20Rules).healing.recover_stat, "recovering", aids, options)
