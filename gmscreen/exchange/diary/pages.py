"""The diary as plain values. The players' edition is made only from what the players' view is made from."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from gmscreen.commands.registry import CORES
from gmscreen.rules.kernel import Game, Person
from gmscreen.rules.kernel.ruling import Part, Ruling, Tone
from gmscreen.rules.kernel.text import mentioned, said_of
from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen.views.lines import text_of
from gmscreen.views.players.rulings import public_parts
from gmscreen.views.story import Chart, Fact, said_at

PAGE = 2000
NOTE = "table.notes"
_PROMPTING = re.compile(r"Next: |It is [0-9:]+\. Major actions left|Round [0-9]+: .* to act\.$").match
_FATES = {"dead": "Died", "turned": "Turned", "retired": "Retired", "left": "Left", "absent": "Set aside"}
_TELLINGS = {
    " dies.": "dead",
    " turns.": "turned",
    " retires.": "retired",
    " leaves.": "left",
    " is set aside.": "absent",
}


class Sentence(NamedTuple):
    text: str
    tone: Tone
    secret: bool


class Entry(NamedTuple):
    """What one ruling said at one time."""

    day: int
    time: str
    sentences: list[Sentence]
    note: bool


class Day(NamedTuple):
    number: int
    current: bool
    """False for a day from before the calendar was set back, which the charts no longer cover."""
    summary: str
    entries: list[Entry]


class Ending(NamedTuple):
    status: str
    day: int


class Portrait(NamedTuple):
    name: str
    fate: str
    gone: bool
    condition: list[str]
    facts: list[Fact]


class Diary(NamedTuple):
    rules: str
    until: str
    for_players: bool
    party: list[Portrait]
    facts: list[Fact]
    charts: list[Chart]
    days: list[Day]


def diary_of(game: Game, *, for_players: bool) -> Diary:
    context = ViewContext(game, width=80)
    party = [who for who in game.all(Person) if not who.foe and not (for_players and who.hidden)]
    entries: list[Entry] = []
    endings: dict[str, Ending] = {}
    for ruling in _oldest_first(game):
        public = public_parts(game, ruling)
        parts = [part for part in (public if for_players else ruling.parts) if _is_story(part)]
        entries += _entries(game, parts, set(public))
        endings.update(_endings(parts))
    return Diary(
        CORES[game.core.name],
        game.clock.stamp(game.now),
        for_players,
        [_portrait(context, who, endings.get(who.id), for_players) for who in party],
        _readable(context.fill(slots.STORY_CAMPAIGN), for_players),
        [] if for_players else [chart for chart in context.fill(slots.STORY_CHARTS) if chart.values],
        _days(entries, {} if for_players else dict(context.fill(slots.STORY_DAYS))),
    )


def _days(entries: list[Entry], summaries: dict[int, str]) -> list[Day]:
    runs = [(number, list(each)) for number, each in groupby(entries, lambda entry: entry.day)]
    start = max((at for at in range(1, len(runs)) if runs[at][0] < runs[at - 1][0]), default=0)
    return [
        Day(number, at >= start, summaries.get(number, "") * (at >= start), each)
        for at, (number, each) in enumerate(runs)
    ]


def _oldest_first(game: Game) -> Iterator[Ruling]:
    rulings: list[Ruling] = []
    while page := game.campaign.rulings(PAGE, upto=rulings[-1].number - 1 if rulings else None):
        rulings += page
    return (ruling for ruling in reversed(rulings) if not ruling.replaced)


def _is_story(part: Part) -> bool:
    """Neither the trace of a mended ruling, nor the screen's word on what or who comes next."""
    return part.rule == NOTE or not (part.rule == "table.mend" or _PROMPTING(part.text))


def _entries(game: Game, parts: Iterable[Part], public: set[Part]) -> Iterator[Entry]:
    """A night or a long wait is one ruling, but each of its sentences goes under its own day."""
    for (day, time), run in groupby(parts, said_at):
        said = list(run)
        sentences = [Sentence(part.shown(game.name_of), part.tone, part not in public) for part in said]
        yield Entry(day, time, sentences, note=all(part.rule == NOTE for part in said))


def _endings(parts: Iterable[Part]) -> Iterator[tuple[str, Ending]]:
    for part in parts:
        for id in mentioned(part.text)[:1]:
            if status := _TELLINGS.get(said_of(id, part.text)):
                yield id, Ending(status, said_at(part)[0])


def _portrait(context: ViewContext, who: Person, told: Ending | None, for_players: bool) -> Portrait:
    glance = () if who.paused else context.fill(slots.PLAYERS_GLANCE, who)
    condition = [text for each in glance if (text := " ".join(text_of(each).split()))]
    facts = _readable(context.fill(slots.STORY_PERSON, who), for_players)
    return Portrait(who.name, _fate(who, told, for_players), who.paused, condition, facts)


def _fate(who: Person, told: Ending | None, for_players: bool) -> str:
    """The players see that someone is out of play, but know how only if they were told."""
    if not who.paused:
        return "Alive"
    if told and (for_players or told.status == who.status):
        return f"{_FATES[told.status]} on Day {told.day}"
    return "Gone" if for_players else _FATES[who.status]


def _readable(facts: Iterable[Fact], for_players: bool) -> list[Fact]:
    return [fact for fact in facts if fact.public or not for_players]
