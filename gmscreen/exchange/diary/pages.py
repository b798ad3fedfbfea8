"""The diary as plain values. The players' edition is made only from what the players' view is made from."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from gmscreen.commands.registry import CORES
from gmscreen.rules.common.sessions import Session, sessions
from gmscreen.rules.kernel import Game, Person
from gmscreen.rules.kernel.ruling import Part, Ruling, Tone
from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen.views.lines import text_of
from gmscreen.views.players.hidden_names import hidden_names
from gmscreen.views.players.knowledge import as_players_know
from gmscreen.views.players.rulings import PublicParts
from gmscreen.views.recap import recap_of
from gmscreen.views.story import Chart, Fact, said_at

from .recaps import Chapter, chapter_of

PAGE = 2000
_FATES = {"dead": "Died", "turned": "Turned", "retired": "Retired", "left": "Left", "absent": "Set aside"}


class Sentence(NamedTuple):
    text: str
    tone: Tone
    secret: bool


class Paragraph(NamedTuple):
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
    paragraphs: list[Paragraph]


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
    chapters: list[Chapter]


def diary_of(game: Game, *, for_players: bool) -> Diary:
    if not for_players:
        return _diary(game, for_players=False)
    with as_players_know(game):
        return _diary(game, for_players=True)


def _diary(game: Game, *, for_players: bool) -> Diary:
    context = ViewContext(game, width=80)
    survivors = [who for who in game.all(Person) if who.in_party or who.was_survivor]
    party = [who for who in survivors if not (for_players and who.hidden)]
    paragraphs: list[Paragraph] = []
    story: list[Part] = []
    name_of = cache(game.name_of)
    rulings = _oldest_first(game)
    public_parts = PublicParts(game)
    public: dict[int, tuple[Part, ...]] = {}
    for done, ruling in enumerate(rulings, len(rulings)):
        game.progress(done, 2 * len(rulings))
        told = public[ruling.number] = public_parts.of(ruling)
        parts = [part for part in (told if for_players else ruling.parts) if _is_story(part)]
        paragraphs += _paragraphs(parts, set(told), name_of, for_players)
        story += parts
    endings = dict(_endings(story))
    recaps = [recap_of(game, each, _within(rulings, each), public, for_players=for_players) for each in sessions(game)]
    return Diary(
        CORES[game.core.name],
        game.clock.stamp(game.now),
        for_players,
        [_portrait(context, who, endings.get(who.id), for_players) for who in party],
        _readable(context.game, context.fill(slots.STORY_CAMPAIGN), for_players),
        [] if for_players else [chart for chart in context.fill(slots.STORY_CHARTS) if chart.values],
        _days(paragraphs, {} if for_players else dict(context.fill(slots.STORY_DAYS))),
        [chapter_of(recap) for recap in recaps],
    )


def _days(paragraphs: list[Paragraph], summaries: dict[int, str]) -> list[Day]:
    runs = [(number, list(each)) for number, each in groupby(paragraphs, lambda paragraph: paragraph.day)]
    start = max((at for at in range(1, len(runs)) if runs[at][0] < runs[at - 1][0]), default=0)
    days = []
    for at, (number, each) in enumerate(runs):
        current = at >= start
        summary = summaries.get(number, "") if current else ""
        days.append(Day(number, current, summary, each))
    return days


def _oldest_first(game: Game) -> list[Ruling]:
    rulings: list[Ruling] = []
    while page := game.campaign.rulings(PAGE, upto=rulings[-1].number - 1 if rulings else None):
        rulings += page
        game.progress(len(rulings), 2 * rulings[0].number)
    return [ruling for ruling in reversed(rulings) if not ruling.replaced]


def _within(rulings: list[Ruling], session: Session) -> list[Ruling]:
    number = attrgetter("number")
    return rulings[bisect_left(rulings, session.first, key=number) : bisect_right(rulings, session.last, key=number)]


def _is_story(part: Part) -> bool:
    """Neither the trace of a mended ruling, nor a reminder to the GM."""
    return part.rule != "table.mend" and not part.reports("reminder")


def _is_note(part: Part) -> bool:
    """A note from before there were events has only its rule."""
    return part.reports("note") or part.rule == "table.notes"


def _paragraphs(
    parts: Iterable[Part], public: set[Part], name_of: Callable[[str], str | None], for_players: bool
) -> Iterator[Paragraph]:
    """A night or a long wait is one ruling, but each of its sentences goes under its own day."""
    for (day, time), run in groupby(parts, said_at):
        sentences, is_note = [], True
        for part in run:
            text = part.headline(name_of) if for_players else part.shown(name_of)
            sentences.append(Sentence(text, part.tone, part not in public))
            is_note = is_note and _is_note(part)
        yield Paragraph(day, time, sentences, is_note)


def _endings(parts: Iterable[Part]) -> Iterator[tuple[str, Ending]]:
    for part in parts:
        if part.event and part.event.kind == "gone":
            yield part.event.subject, Ending(part.event.outcome, said_at(part)[0])


def _portrait(context: ViewContext, who: Person, ending: Ending | None, for_players: bool) -> Portrait:
    glance = () if who.paused or not who.in_party else context.fill(slots.PLAYERS_GLANCE, who)
    condition = [text for each in glance if (text := " ".join(text_of(each).split()))]
    if for_players:
        condition = [hidden_names(context.game).removed_from(text) for text in condition]
    facts = _readable(context.game, context.fill(slots.STORY_PERSON, who), for_players)
    return Portrait(who.name, _fate(context.game, who, ending, for_players), who.paused, condition, facts)


def _fate(game: Game, who: Person, ending: Ending | None, for_players: bool) -> str:
    """The players see that someone is out of play, but know how only if they were told."""
    if who.risen:
        return "Risen from the dead"
    if who.absent_since is None and not who.in_party:
        return "Turned against the party" if who.foe else "Left the party"
    if who.absent_since is None:
        return "Alive"
    if ending and ending.status == who.status:
        return f"{_FATES[ending.status]} on Day {ending.day}"
    if for_players and not who.absent:
        return "Gone"
    return f"{_FATES[who.status]} on Day {game.clock.day_of(who.absent_since)}"


def _readable(game: Game, facts: Iterable[Fact], for_players: bool) -> list[Fact]:
    if not for_players:
        return list(facts)
    names = hidden_names(game)
    return [fact._replace(items=tuple(map(names.removed_from, fact.items))) for fact in facts if fact.public]
