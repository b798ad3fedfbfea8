"""The players' view: a list of what they may see, as plain values that hold nothing of the campaign."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from gmscreen.rules.common.fights.turns import Fight, fighters
from gmscreen.rules.common.fights.visible_turn import seems_to_act
from gmscreen.rules.common.people.party import in_sight, party
from gmscreen.rules.kernel import Game, Person
from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen.views.kit import said
from gmscreen.views.lines import Line

from .hidden_names import hidden_names
from .knowledge import as_players_know
from .rulings import newest_public_rulings


class Member(NamedTuple):
    name: str
    glance: list[Line]


class Turns(NamedTuple):
    round: int
    names: list[str]
    acting: int
    """An index into the names."""


class Block(NamedTuple):
    heading: Line
    lines: list[Line]


class News(NamedTuple):
    day: int
    time: str
    said: Line


class PlayersView(NamedTuple):
    day: int
    time: str
    status: list[Line]
    turns: Turns | None
    party: list[Member]
    blocks: list[Block]
    news: list[News]
    """Newest first."""


def players_view(game: Game, width: int, height: int, rulings: int, members: int | None = None) -> PlayersView:
    """With blocks made for a column of this size, and at most this many rulings and members of the party."""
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
            [Block(block[0], block[1:]) for block in blocks],
            [News(each.day, each.time, said(game, each.parts)) for each in newest],
        )


def _without_hidden_names(game: Game, lines: Iterable[Line]) -> list[Line]:
    names = hidden_names(game)
    if not names:
        return list(lines)
    return [tuple((names.removed_from(text), style) for text, style in line) for line in lines]


def _member(context: ViewContext, who: Person) -> Member:
    glance = filter(None, context.fill(slots.PLAYERS_GLANCE, who))
    return Member(who.name, _without_hidden_names(context.game, glance))


def _turns(game: Game) -> Turns | None:
    fight, acting = game.one(Fight), seems_to_act(game)
    if acting is None or fight.hidden:
        return None
    seen = in_sight(fighters(game))
    return Turns(fight.round, [who.name for who in seen], seen.index(acting))
