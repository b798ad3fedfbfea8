"""The players' view: a list of what they may see, as plain values that hold nothing of the campaign."""

from itertools import islice
from typing import NamedTuple

from gmscreen.rules.kernel import Game, Person
from gmscreen.rules.table.people import party
from gmscreen.rules.table.turns import Fight, fighters

from ..kit import said
from ..lines import Line
from ..slots import Look
from .rulings import newest_told

MOST_SENTENCES = 40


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


def players_view(game: Game, width: int, height: int, rulings: int) -> PlayersView:
    """With blocks made for a column of this size, and at most this many rulings."""
    look = Look(game, width, height)
    newest = islice(newest_told(game), rulings)
    return PlayersView(
        game.day,
        game.clock.time_of(game.now),
        [each for each in look.fill("players.status") if each],
        _turns(game),
        [_member(look, who) for who in party(game) if not who.hidden],
        [Block(block[0], list(block[1:])) for block in look.fill("players.blocks") if block],
        [News(each.day, each.time, said(game, each.parts[-MOST_SENTENCES:])) for each in newest],
    )


def _member(look: Look, who: Person) -> Member:
    return Member(who.name, [each for each in look.fill("players.glance", who) if each])


def _turns(game: Game) -> Turns | None:
    """While someone hidden acts, the mark stays where it was or, at the top of a round, is where it will be."""
    fight, order = game.one(Fight), fighters(game)
    seen = [who for who in order if not who.hidden]
    if fight.hidden or not seen:
        return None
    place = next((at for at, who in enumerate(order) if who.id == fight.turn), 0)
    able = (who for who in [*reversed(order[:place]), *order[place:]] if not who.hidden and who.status == "ok")
    acting = next(able, seen[0]) if order[place].hidden else order[place]
    return Turns(fight.round, [who.name for who in seen], seen.index(acting))
