"""The roll: a d20 and a bonus, read in three bands."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, NamedTuple, get_args

from gmscreen.rules.common.people.party import party, people_at
from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.gritty.standing_edge import standing_edge
from gmscreen.rules.kernel import Edge, Event, Game, Label, Options, Sum, Tone, Trial, attempt, fold

from .numbers import Bonus, D20Rules, Stat
from .sheet import FULL_NAMES, Sheet, bonus

SIDES = 20
_VERDICTS: dict[str, tuple[str, Tone]] = {
    "success": ("it works", "good"),
    "cost": ("it works, at a cost", "warn"),
    "failure": ("it goes wrong", "bad"),
}


@dataclass(frozen=True)
class Bonuses(Options):
    """What adds to a roll. `plus=` says the same as the three flags, so that one prompt can ask for them all."""

    calling: Annotated[bool, Label("The calling covers it")] = False
    gear: Annotated[bool, Label("Gear helps")] = False
    help: Annotated[bool, Label("A teammate helps")] = False
    plus: Annotated[tuple[Bonus, ...], Label("What helps")] = ()
    mod: Annotated[int, Label("Other modifier")] = 0

    def that_apply(self, who: Sheet, options: CheckOptions) -> list[Bonus]:
        """Each counts once. A roll about someone's calling is covered by it."""
        chosen = set(self.plus)
        if any(calling_covers(who, topic) for topic in options.about):
            chosen.add("calling")
        return [kind for kind in get_args(Bonus) if getattr(self, kind) or kind in chosen]


def calling_covers(who: Sheet, topic: str) -> bool:
    return bool(topic) and fold(topic) == fold(who.calling)


class D20Roll(NamedTuple):
    outcome: str
    extra: bool
    """Whether it was a natural 20."""

    @property
    def works(self) -> bool:
        return self.outcome != "failure"


def outcome_of(rules: D20Rules, face: int, added: int) -> str:
    if face == 1:
        return "failure"
    if face == SIDES or face + added >= rules.success_on:
        return "success"
    if face + added >= rules.cost_on:
        return "cost"
    return "failure"


def modifiers(game: Game, who: Sheet, stat: Stat, kinds: Collection[Bonus] = (), mod: int = 0) -> dict[str, int]:
    rules = game.rules(D20Rules)
    return {
        stat.capitalize(): bonus(game, who, stat).value,
        **{str(kind): getattr(rules.boons, kind) for kind in kinds},
        "wounds": -rules.wounds.penalty * who.harm,
        "the GM": mod,
    }


def modifier(game: Game, who: Sheet, stat: Stat) -> int:
    """On a plain roll."""
    return sum(modifiers(game, who, stat).values())


def _trial(rules: D20Rules, added: int, edge: Edge, wanted: str = "success") -> Trial:
    return Trial.edged(SIDES, lambda face: outcome_of(rules, face, added), edge, high_is_good=True, wanted=wanted)


@lru_cache(maxsize=64)
def _chances(rules: D20Rules, added: int, edge: Edge) -> tuple[Fraction, ...]:
    return tuple(_trial(rules, added, edge, outcome).chance() for outcome in _VERDICTS)


def chances(game: Game, who: Sheet, stat: Stat) -> tuple[Fraction, ...]:
    """Of a success, a cost and a failure, on a roll with no option."""
    return _chances(game.rules(D20Rules), modifier(game, who, stat), standing_edge(who, (stat, FULL_NAMES[stat])))


def _require_a_helper(game: Game, who: Sheet) -> None:
    """With the rest of the party elsewhere, someone else must be there."""
    split = any(other.place != who.place for other in party(game))
    company = [other for other in people_at(game, who.place) if other is not who and other.foe == who.foe]
    game.require(company or not split, f"Nobody is with {who} to help", "table.teams")


def roll(
    game: Game, who: Sheet, stat: Stat, purpose: str, edge: Edge, kinds: Collection[Bonus] = (), mod: int = 0
) -> D20Roll:
    """Roll and say it. What a cost or a failure leads to is the caller's to settle."""
    if "help" in kinds:
        _require_a_helper(game, who)
    added = modifiers(game, who, stat, kinds, mod)
    net = sum(added.values())
    rolled = attempt(game, _trial(game.rules(D20Rules), net, edge), purpose, who)
    total = Sum(value=rolled.face)
    total.terms = [f"rolled {rolled}"]
    for cause, amount in added.items():
        total.add(cause, amount)
    working = str(total) if len(total.terms) > 1 else total.terms[0]
    verdict, tone = _VERDICTS[rolled.outcome]
    game.say(
        f"{who}, {purpose}: {verdict}.",
        "d20.roll",
        tone=tone,
        working=working if rolled.faces else "declared",
        event=Event("check", who.id, rolled.outcome),
        public=who.in_party,
    )
    if rolled.face in (1, SIDES):
        natural = "no bonus saves it" if rolled.face == 1 else "something extra"
        game.say(
            f"A natural {rolled.face}: {natural}.", "d20.naturals", tone=tone, public=who.in_party and not who.hidden
        )
    extra = rolled.face == SIDES
    game.result(outcome=rolled.outcome, extra=extra, total=total.value if rolled.faces else None)
    game.result(bonus=net, edge=edge, dice=list(rolled.faces))
    return D20Roll(rolled.outcome, extra)
