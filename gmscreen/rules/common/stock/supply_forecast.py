"""How long the food and water will last, and who reaches a limit first."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from gmscreen.rules.common.people.party import Team, party
from gmscreen.rules.kernel import Game, Id, Person, Refusal, RulesFile, command, listed, number, readable, span

from .items import at_hand

RULE = "table.lasting"
Staple = Literal["food", "water"]
STAPLES: tuple[Staple, ...] = ("food", "water")


class DailyNeeds(RulesFile):
    file, prefix = "common/supply_forecast", "table"
    reckon: Mapping[Staple, Annotated[Fraction, Field(ge=0)]]


class Limit(NamedTuple):
    at: int
    who: Person
    what: str
    """Such as `death by thirst`."""


@dataclass
class SupplyForecast:
    """The event that asks a core how those in one place would fare, if nothing more were found. It changes nothing."""

    team: Team | None
    people: list[Person]
    there: dict[Staple, Fraction]
    daily: dict[Staple, Fraction]
    limits: list[Limit] = field(default_factory=list)

    def days(self, staple: Staple) -> Fraction | None:
        """None if nobody needs it."""
        return self.there[staple] / self.daily[staple] if self.daily[staple] else None

    def first(self) -> list[Limit]:
        """The earliest limit, for all who reach it together."""
        soonest = min(self.limits, key=lambda limit: limit.at, default=None)
        return [limit for limit in self.limits if soonest and (limit.at, limit.what) == (soonest.at, soonest.what)]


def supply_forecasts(game: Game) -> Iterator[SupplyForecast]:
    """The base, if anyone is there, and then each team."""
    places: dict[Id | None, list[Person]] = {None: []}
    for who in party(game):
        places.setdefault(who.team, []).append(who)
    each = game.rules(DailyNeeds).reckon
    for team, people in places.items():
        if people:
            there = {staple: at_hand(game, staple, people[0]) for staple in STAPLES}
            daily = {staple: each[staple] * len(people) for staple in STAPLES}
            yield game.emit(SupplyForecast(game.find(Team, team), people, there, daily))


def in_days(days: Fraction | None) -> str:
    """Rounded down to a tenth, so that it never promises too much."""
    if days is None:
        return "not needed"
    tenths = Fraction(days * 10 // 1, 10)
    return "1 day" if tenths == 1 else f"{number(tenths)} days"


def first_in_words(game: Game, first: list[Limit]) -> str:
    when = f"in {span(first[0].at - game.now)}" if first[0].at > game.now else "now"
    return f"{listed((limit.who for limit in first), most=4)}: {first[0].what} {when}"


@readable()
def get_lasting(game: Game) -> Mapping[str, object]:
    """The days at the base, and the first limit anywhere."""
    places = list(supply_forecasts(game))
    base = next((place for place in places if not place.team), None)
    first = min((limit for place in places for limit in place.limits), key=lambda limit: limit.at, default=None)
    days: dict[str, object] = {staple: base.days(staple) if base else None for staple in STAPLES}
    return days | {
        "first": first and first.who,
        "limit": first and first.what,
        "at": first and game.clock.stamp(first.at),
    }


@command("lasting", rule=RULE, effect="question")
def lasting(game: Game) -> None:
    """Say how long the food and water will last, and who reaches a limit first."""
    if not party(game):
        raise Refusal("There is nobody to feed: add a survivor with `add`.")
    for place in supply_forecasts(game):
        days = listed(f"{staple} {in_days(place.days(staple))}" for staple in STAPLES)
        game.say(f"{place.team or 'The base'}: {days}.")
        if first := place.first():
            game.say(f"{first_in_words(game, first)}, on {game.clock.stamp(first[0].at)}.", tone="warn")
