"""The players' view: a list of what they may see, as plain values that hold nothing of the campaign."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from gmscreen.rules.common.fights.turns import Fight, fighters
from gmscreen.rules.common.fights.visible_turn import seems_to_act
from gmscreen.rules.common.people.party import in_sight, party
from gmscreen.rules.common.time.waiting import curfew_at, curfew_holds
from gmscreen.rules.common.whispers import whispers_to
from gmscreen.rules.kernel import Game, Id, Person
from gmscreen.rules.kernel.records.state import noun_of
from gmscreen.rules.kernel.ruling import Part
from gmscreen.views import slots
from gmscreen.views.cards import Gauge
from gmscreen.views.context import ViewContext
from gmscreen.views.kit import headlines, said
from gmscreen.views.lines import Line, line, text_of
from gmscreen.views.status import daylight

from .hidden_names import hidden_names
from .knowledge import as_players_know
from .rulings import PublicRuling, newest_public_rulings
from .slots import HANDOUTS, SEAT_SHEET, SeatLine, ShownHandout

BOARD = "Board"


class PartyMember(NamedTuple):
    name: str
    glance: list[Line]
    """The first is their health."""
    gauges: list[Gauge]

    @property
    def remarks(self) -> list[Line]:
        """What the glance says beyond the gauges."""
        labels = tuple(f"{gauge.label} " for gauge in self.gauges)
        return [each for each in self.glance[1:] if not text_of(each).startswith(labels)]

    @property
    def beyond_health(self) -> list[Line]:
        """Their other gauges as figures, and then the remarks."""
        figures = [line((f"{each.label} ", "dim"), (each.text, each.style)) for each in self.gauges[1:]]
        return figures + self.remarks


class Turns(NamedTuple):
    round: int
    names: list[str]
    acting: int
    """An index into the names."""


class PlayersCard(NamedTuple):
    heading: Line
    lines: list[Line]

    @property
    def title(self) -> str:
        return text_of(self.heading)

    @property
    def is_a_map(self) -> bool:
        """Whether its lines must stay as they are, cell above cell."""
        return self.title == BOARD


class News(NamedTuple):
    day: int
    time: str
    said: Line
    headlines: Line
    """The same, without the arithmetic."""


class Seat(NamedTuple):
    """What one survivor's player alone is shown."""

    member: PartyMember
    acts: bool
    """Whether it is their turn."""
    sheet: dict[str, list[SeatLine]]
    """By section."""
    whispers: list[News]
    """Newest first."""


class PlayersView(NamedTuple):
    day: int
    time: str
    status: list[Line]
    turns: Turns | None
    party: list[PartyMember]
    blocks: list[PlayersCard]
    news: list[News]
    """Newest first."""
    daylight: Line
    """How long until dark or dawn, unless the status gives the curfew."""
    handouts: list[ShownHandout]
    seat: Seat | None = None

    def when(self, news: News) -> str:
        return news.time if news.day == self.day else f"Day {news.day}"


def players_view(game: Game, width: int, height: int, rulings: int, members: int | None = None) -> PlayersView:
    """The table's view: with blocks made for a column of this size, and at most this many rulings and members."""
    context = ViewContext(game, width, height)
    with as_players_know(game):
        blocks = [_without_hidden_names(game, block) for block in context.fill(slots.PLAYERS_BLOCKS) if block]
        newest = islice(newest_public_rulings(game), rulings)
        return PlayersView(
            game.day,
            game.clock.time_of(game.now),
            _without_hidden_names(game, filter(None, context.fill(slots.PLAYERS_STATUS))),
            _turns(game),
            [_member(context, who) for who in in_sight(party(game))[:members]],
            [PlayersCard(block[0], block[1:]) for block in blocks],
            [_news(game, each) for each in newest],
            _daylight(game),
            _handouts(context, None),
        )


def _news(game: Game, ruling: PublicRuling) -> News:
    """The arithmetic of what a person does or suffers is left out: it may hold a score that was changed in secret."""
    parts = [part._replace(working="") if _names_a_person(part) else part for part in ruling.parts]
    return News(ruling.day, ruling.time, said(game, parts), headlines(game, parts))


def _names_a_person(part: Part) -> bool:
    return any(noun_of(id) == Person.noun for id in part.mentions())


def seated(game: Game, view: PlayersView, seat: Id | None) -> PlayersView:
    """The table's view as one survivor's player has it. With no such survivor, it stays the table's."""
    if seat is None:
        return view
    context = ViewContext(game, width=80)
    with as_players_know(game):
        who = game.find(Person, seat)
        if who is None or not who.in_party:
            return view
        acts = view.turns is not None and seems_to_act(game) is who
        own = Seat(_member(context, who), acts, _sheet(context, who), _whispers(game, who))
        return view._replace(seat=own, handouts=_handouts(context, who))


def _sheet(context: ViewContext, who: Person) -> dict[str, list[SeatLine]]:
    unnamed = hidden_names(context.game).removed_from
    sheet: dict[str, list[SeatLine]] = {}
    for entry in context.fill(SEAT_SHEET, who):
        shown = entry._replace(label=unnamed(entry.label), value=unnamed(entry.value))
        sheet.setdefault(entry.section, []).append(shown)
    return sheet


def _whispers(game: Game, who: Person) -> list[News]:
    """Word for word, hidden names too: a whisper is how the GM lets one player in on a secret."""
    return [News(each.day, each.time, line(each.text), line(each.text)) for each in reversed(whispers_to(game, who))]


def _handouts(context: ViewContext, who: Person | None) -> list[ShownHandout]:
    """Word for word, like a whisper: a poster may be how the players first learn a name."""
    return list(context.fill(HANDOUTS, who))


def _daylight(game: Game) -> Line:
    if curfew_holds(game) and curfew_at(game) > game.now:
        return ()
    return line(daylight(game))


def _without_hidden_names(game: Game, lines: Iterable[Line]) -> list[Line]:
    names = hidden_names(game)
    if not names:
        return list(lines)
    return [tuple((names.removed_from(text), style) for text, style in each) for each in lines]


def _member(context: ViewContext, who: Person) -> PartyMember:
    glance = filter(None, context.fill(slots.PLAYERS_GLANCE, who))
    return PartyMember(who.name, _without_hidden_names(context.game, glance), list(context.fill(slots.VITALS, who)))


def _turns(game: Game) -> Turns | None:
    fight, acting = game.one(Fight), seems_to_act(game)
    if acting is None or fight.hidden:
        return None
    seen = in_sight(fighters(game))
    return Turns(fight.round, [who.name for who in seen], seen.index(acting))
