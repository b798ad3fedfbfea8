"""The roll: a d20 and a bonus, read in three bands."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, NamedTuple, get_args

from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.kernel import Edge, Game, Label, Options, Sum, Tone, Trial, attempt, fold

from .numbers import Boon, D20Rules, Stat
from .sheet import Sheet, bonus

SIDES = 20
_VERDICTS: dict[str, tuple[str, Tone]] = {
    "success": ("it works", "good"),
    "cost": ("it works, at a cost", "warn"),
    "failure": ("it goes wrong", "bad"),
}


@dataclass(frozen=True)
class Aids(Options):
    """What adds to a roll. `plus=` says the same as the three flags, so that one prompt can ask for them all."""

    calling: Annotated[bool, Label("The calling covers it")] = False
    gear: Annotated[bool, Label("Gear helps")] = False
    help: Annotated[bool, Label("A teammate helps")] = False
    plus: Annotated[tuple[Boon, ...], Label("What helps")] = ()
    mod: Annotated[int, Label("Other modifier")] = 0

    def boons(self, who: Sheet, options: CheckOptions) -> list[Boon]:
        """Each counts once. A roll about someone's calling is covered by it."""
        covered = ["calling"] * any(covers(who, topic) for topic in options.about)
        return [boon for boon in get_args(Boon) if getattr(self, boon) or boon in (*self.plus, *covered)]


def covers(who: Sheet, topic: str) -> bool:
    return bool(topic) and fold(topic) == fold(who.calling)


class Rolled(NamedTuple):
    outcome: str
    extra: bool

    @property
    def works(self) -> bool:
        return self.outcome != "failure"


def band(rules: D20Rules, face: int, added: int) -> str:
    if face in (1, SIDES):
        return "failure" if face == 1 else "success"
    total = face + added
    return "success" if total >= rules.success_on else "cost" if total >= rules.cost_on else "failure"


def modifiers(game: Game, who: Sheet, stat: Stat, boons: Collection[Boon] = (), mod: int = 0) -> dict[str, int]:
    rules = game.rules(D20Rules)
    return {
        stat.capitalize(): bonus(game, who, stat).value,
        **{str(boon): getattr(rules.boons, boon) for boon in boons},
        "wounds": -rules.wounds.penalty * who.harm,
        "the GM": mod,
    }


def modifier(game: Game, who: Sheet, stat: Stat) -> int:
    """On a plain roll."""
    return sum(modifiers(game, who, stat).values())


def _trial(rules: D20Rules, added: int, edge: Edge, wanted: str = "success") -> Trial:
    return Trial.edged(SIDES, lambda face: band(rules, face, added), edge, high_is_good=True, wanted=wanted)


@lru_cache(maxsize=64)
def _chances(rules: D20Rules, added: int) -> tuple[Fraction, ...]:
    return tuple(_trial(rules, added, "none", outcome).chance() for outcome in _VERDICTS)


def chances(game: Game, who: Sheet, stat: Stat) -> tuple[Fraction, ...]:
    """Of a success, a cost and a failure, on a plain roll."""
    return _chances(game.rules(D20Rules), modifier(game, who, stat))


def roll(
    game: Game, who: Sheet, stat: Stat, purpose: str, edge: Edge, boons: Collection[Boon] = (), mod: int = 0
) -> Rolled:
    """Roll and say it. What a cost or a failure leads to is the caller's to settle."""
    added = modifiers(game, who, stat, boons, mod)
    net = sum(added.values())
    rolled = attempt(game, _trial(game.rules(D20Rules), net, edge), purpose, who)
    total = Sum("rolled", rolled.face)
    total.terms = [f"rolled {rolled}"]
    for cause, amount in added.items():
        total.add(cause, amount)
    verdict, tone = _VERDICTS[rolled.outcome]
    said = f"{who}, {purpose}: {total if rolled.faces else rolled}, {verdict}."
    game.say(said, "d20.roll", tone=tone, public=not who.foe)
    if rolled.face in (1, SIDES):
        natural = "no bonus saves it" if rolled.face == 1 else "something extra"
        game.say(f"A natural {rolled.face}: {natural}.", "d20.naturals", tone=tone, public=not (who.foe or who.hidden))
    result = Rolled(rolled.outcome, rolled.face == SIDES)
    game.result(**result._asdict(), total=total.value if rolled.faces else None, bonus=net, edge=edge)
    game.result(dice=list(rolled.faces))
    return result
