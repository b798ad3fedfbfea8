"""Personal energy: what an effort costs, what rest gives back, and the cap."""

from dataclasses import dataclass
from math import ceil
from typing import Literal, NamedTuple

from gmscreen.rules.kernel import Event, Game, Sum, readable
from gmscreen.rules.kernel.text import spell
from gmscreen.rules.siege.advantages import Advantages
from gmscreen.rules.siege.health.injuries import is_serious
from gmscreen.rules.siege.weather.seasons import season, todays_weather

from .numbers import SurvivorRules
from .sheet import Sheet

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
    rules = game.rules(SurvivorRules).energy
    major = effort.scale == "major"
    standard = rules.major if major else rules.minor
    cost = Sum("", standard if effort.pe is None else effort.pe)
    if effort.quiet:
        cost.add("quietly", ceil(cost.value * rules.quiet_percent / 100))
    if effort.strenuous:
        if who.human and who.age >= rules.old_from:
            cost.add("age", rules.old)
        if who.is_("strong"):
            cost.add("strong", -game.rules(Advantages).traits.strong_saves)
        if season(game) == "summer":
            cost.add("summer", rules.summer)
        for injury in who.injuries:
            if not is_serious(game, injury):
                cost.add(injury.excuse, rules.minor_injury)
    if major:
        cost.add(todays_weather(game).name.lower(), todays_weather(game).energy)
        if who.suffers("smoke inhalation"):
            cost.add("smoke in the lungs", rules.smoke_inhalation)
    for cause, amount in effort.extras:
        cost.add(cause, amount)
    return cost.become("never below zero", max(0, cost.value))


def lose_energy(game: Game, who: Sheet, cost: Sum | int, what: str) -> bool:
    """Take PE. True if that was the last of it: the caller then calls `collapse`."""
    before = who.pe
    low = game.rules(SurvivorRules).energy.exhausted_below
    amount = cost if isinstance(cost, int) else cost.value
    who.pe = max(0, before - amount)
    subject = f"{who}, {what}" if what else f"{who}"
    headline = f"{subject}: PE {before} → {who.pe}"
    event = Event("tired", who.id, amount=before - who.pe, note=spell(what))
    if 0 < who.pe < low <= before:
        game.tell(f"{headline}, exhausted.", RULE, tone="warn", working=f"costs {cost}", event=event)
    else:
        game.tell(f"{headline}.", RULE, working=f"costs {cost}", event=event)
    return before > 0 and not who.pe


def collapse(game: Game, who: Sheet, cause: Cause) -> None:
    if not who.gone:
        game.tell(f"{who} is down.", "siege.incapacitation", tone="bad", event=Event("hurt", who.id, "down"))
        game.emit(Collapsed(who, cause))


def drain(game: Game, who: Sheet, cost: Sum | int, what: str, cause: Cause = "illness") -> None:
    if lose_energy(game, who, cost, what):
        collapse(game, who, cause)


def spend(game: Game, who: Sheet, effort: Effort) -> None:
    """Pay for an effort, which `force` waives."""
    if not game.force and (cost := cost_of(game, who, effort)).value:
        drain(game, who, cost, effort.what)


def restore(game: Game, who: Sheet, amount: int, cause: str) -> None:
    """The cap limits a gain, and never lowers PE."""
    before = who.pe
    most = cap(game, who)
    who.pe = max(before, min(most, before + amount))
    working = f"{cause} +{amount}".strip()
    if who.pe < before + amount:
        working += f", the cap while {who.nourishment} is {most}"
    event = Event("healed", who.id, amount=who.pe - before, note=cause)
    game.tell(f"{who}: PE {before} → {who.pe}.", RULE, tone="good", working=working, event=event)
