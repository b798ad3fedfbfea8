"""Narrowing the Log to a person, a day and a kind of ruling."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from gmscreen.commands.lookup.reference import all_rules
from gmscreen.commands.parsing.names import of_kind
from gmscreen.rules.kernel import Game, Id, Named
from gmscreen.rules.kernel.ruling import Ruling
from gmscreen.views.context import ViewContext
from gmscreen.views.rows import Action
from gmscreen.views.story import begun_at

KEYS = {"person": "P", "day": "D", "kind": "K"}
MOST_DAYS = 400
NEAR, LATER_SHOWN = 100, 5


class Filter(NamedTuple):
    """Each is empty, or else what a ruling must be about. They are the options `log.person` and so on."""

    person: str
    day: str
    kind: str
    upto: str
    """The number of the newest ruling to show."""

    @classmethod
    def of(cls, context: ViewContext) -> "Filter":
        return cls(*(context.options.get(f"log.{by}", "") for by in cls._fields))

    def rulings(self, game: Game, limit: int) -> list[Ruling]:
        """A day includes the night that ends it, which the log has as the first ruling of the next."""
        read = partial(game.campaign.rulings, about=Id(self.person) or None, kind=self.kind)
        if not self.day:
            return read(limit, upto=int(self.upto) if self.upto else None)
        day = int(self.day)
        after = next((last.number for last in game.campaign.rulings(1, day=day)), 0) + 1
        night = [each for each in read(1, upto=after) if each.day > day == begun_at(each)[0]]
        return night + read(limit, day=day)

    def described(self, game: Game) -> str:
        person = self.person and (game.name_of(self.person) or "someone removed")
        kind = self.kind and _kind(self.kind)
        upto = self.upto and f"up to no. {self.upto}"
        return " · ".join(filter(None, [person, self.day and f"Day {self.day}", kind, upto]))


def narrowing(**values: str) -> Action:
    """Change the filter, and go to the newest ruling that passes it."""
    sets = {f"log.{by}": value for by, value in values.items()}
    return Action("", "", sets=sets | {"log.upto": "", "log.depth": "", "selected": ""})


def going_to(game: Game, number: int) -> Action:
    """Open the Log at a ruling. For an old one, the list begins just after it, and so is no slower to read."""
    sets = {**narrowing(**dict.fromkeys(KEYS, "")).sets, "pane": "log", "selected": str(number)}
    sets["log.depth"] = str(2 * NEAR)
    if game.campaign.next_number() - number > NEAR:
        sets["log.upto"] = str(number + LATER_SHOWN)
    return Action("", "", sets=sets)


def filter_keys(context: ViewContext) -> Iterator[Action]:
    only, today = Filter.of(context), context.game.day
    yield from (Action(key, by, "log-filter", "dialog", value=by) for by, key in KEYS.items())
    if any(only):
        yield narrowing(**dict.fromkeys(KEYS, ""))._replace(key="C", label="show all")
    day = int(only.day or today + 1)
    yield narrowing(day=str(max(1, day - 1)))._replace(key="[", label="day before")
    yield narrowing(day=str(day + 1) if day < today else "")._replace(key="]", label="day after")


def filter_choices(game: Game, by: str) -> dict[str, str]:
    """What the Log can be narrowed to: each value by its name."""
    if by == "person":
        someone = [each for each in of_kind(game, Named) if each.someone]
        return {each.name: each.id for each in sorted(someone, key=lambda each: each.noun != "person")}
    if by == "day":
        return {f"Day {day}": str(day) for day in range(game.day, max(0, game.day - MOST_DAYS), -1)}
    return dict(sorted((_kind(id), id) for id in all_rules() if game.campaign.rulings(1, kind=id)))


def _kind(rule: str) -> str:
    """A rule's title, so that its first letter can be its key."""
    title = all_rules()[rule].title.removeprefix("The ")
    return title[:1].upper() + title[1:]
