"""Personal energy: what an effort costs, what rest gives back, and the cap."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from gmscreen.rules.kernel import Game, Sum, readable
from gmscreen.rules.siege.health.injuries import is_serious
from gmscreen.rules.siege.weather.seasons import season, sky

from .numbers import SurvivorRules
from .sheet import Sheet
from .stress import because

RULE = "siege.energy"
Cause = Literal["trauma", "bite", "illness"]


@dataclass
class Collapsed:
    """A survivor's PE has just reached 0."""

    who: Sheet
    cause: Cause


class Effort(NamedTuple):
    what: str
    scale: Literal["major", "minor", "free"] = "major"
    pe: int | None = None
    """Its own figure, in place of the standard one."""
    strenuous: bool = False
    quiet: bool = False
    outdoors: bool = False
    extras: tuple[tuple[str, int], ...] = ()
    slots: int = 1
    """How many of the day's major actions it takes."""
    delegated: bool = False


@readable(Sheet)
def cap(game: Game, who: Sheet) -> int:
    return game.rules(SurvivorRules).nourishment[who.nourishment].cap


def cost_of(game: Game, who: Sheet, effort: Effort) -> Sum:
    rules, major = game.rules(SurvivorRules).energy, effort.scale == "major"
    cost = Sum("", (rules.major if major else rules.minor) if effort.pe is None else effort.pe)
    cost.add("quietly", -(-cost.value * rules.quiet_percent // 100) * effort.quiet)
    if effort.strenuous:
        cost.add("age", rules.old * (who.human and who.age >= rules.old_from))
        cost.add("summer", rules.summer * (season(game) == "summer"))
        for injury in who.injuries:
            cost.add(injury.excuse, rules.minor_injury * (not is_serious(game, injury)))
    if major:
        cost.add(sky(game).name.lower(), sky(game).energy)
        cost.add("smoke in the lungs", rules.smoke_inhalation * who.suffers("smoke inhalation"))
    for cause, amount in effort.extras:
        cost.add(cause, amount)
    return cost.become("never below zero", max(0, cost.value))


def tire(game: Game, who: Sheet, cost: Sum | int, what: str) -> bool:
    """Take PE. True if that was the last of it: the caller then calls `collapse`."""
    before, low = who.pe, game.rules(SurvivorRules).energy.exhausted_below
    who.pe = max(0, before - (cost if isinstance(cost, int) else cost.value))
    worn = ", exhausted" * (0 < who.pe < low <= before)
    game.tell(
        f"{who}{f', {what}' if what else ''}: {cost} PE, {before} → {who.pe}{worn}.", RULE, tone="warn" if worn else ""
    )
    return before > 0 and not who.pe


def collapse(game: Game, who: Sheet, cause: Cause) -> None:
    if not who.gone:
        game.tell(f"{who} is down.", "siege.incapacitation", tone="bad")
        game.emit(Collapsed(who, cause))


def drain(game: Game, who: Sheet, cost: Sum | int, what: str, cause: Cause = "illness") -> None:
    if tire(game, who, cost, what):
        collapse(game, who, cause)


def spend(game: Game, who: Sheet, effort: Effort) -> None:
    """Pay for an effort, which `force` waives."""
    if not game.force and (cost := cost_of(game, who, effort)).value:
        drain(game, who, cost, effort.what)


def restore(game: Game, who: Sheet, amount: int, cause: str) -> None:
    """The cap limits a gain, and never lowers PE."""
    before, most = who.pe, cap(game, who)
    who.pe = max(before, min(most, before + amount))
    held = f", the cap while {who.nourishment} is {most}" * (who.pe < before + amount)
    game.tell(f"{who}: PE {before} → {who.pe}{because(f'{cause} +{amount}{held}'.strip())}.", RULE, tone="good")
