"""The public part of the log."""

from collections.abc import Iterator
from heapq import merge
from itertools import groupby
from typing import NamedTuple

from gmscreen.commands.general.secrets import PEOPLE, Secrets
from gmscreen.rules.kernel import Game, Id, Named
from gmscreen.rules.kernel.records.state import noun_of
from gmscreen.rules.kernel.ruling import Part, Ruling
from gmscreen.rules.kernel.text import between_mentions, mentioned_names

from .hidden_names import hidden_names

PAGE = 50
NEVER_TOLD = ("table.mend", "table.secrets")
"""Their sentences quote command lines and refusals, which spell out what is hidden."""


class PublicRuling(NamedTuple):
    """A ruling as the players know it: it has no number, command line, author or dice."""

    day: int
    time: str
    parts: tuple[Part, ...]


def public_parts(game: Game, ruling: Ruling) -> tuple[Part, ...]:
    """Its public sentences, or all or none if the GM said so, less those that name what is hidden now."""
    if ruling.replaced:
        return ()
    overruled = game.one(Secrets).rulings
    parts = (part for part in ruling.parts if overruled.get(ruling.number, part.public))
    return tuple(part for part in parts if part.rule not in NEVER_TOLD and not _names_the_hidden(game, part, ruling))


def _names_the_hidden(game: Game, part: Part, ruling: Ruling) -> bool:
    text = f"{part.text}. {part.working}"
    mentions = mentioned_names(text)
    for id in mentions:
        thing = game.find(Named, Id(id))
        hidden = thing.hidden if thing else id in game.one(Secrets).buried
        if hidden:
            return True
    names = hidden_names(game)
    if not names:
        return False
    pieces = between_mentions(text)
    for id, then in mentions.items():
        name = game.name_of(id) or then
        if not (noun_of(id) in PEOPLE and names.is_a_namesake(name)):
            pieces.append(name)
    return any(names.occur_in(piece, ruling.number) for piece in pieces)


def newest_public_rulings(game: Game) -> Iterator[PublicRuling]:
    """Newest first, reading only as far back as is asked for, and never a ruling that is all secret."""
    numbers = sorted((number for number, shown in game.one(Secrets).rulings.items() if shown), reverse=True)
    revealed = (ruling for number in numbers for ruling in game.campaign.rulings(1, upto=number))
    both = merge(_with_a_public_part(game), revealed, key=lambda ruling: -ruling.number)
    for ruling, _ in groupby(both):
        if parts := public_parts(game, ruling):
            yield PublicRuling(ruling.day, ruling.time, parts)


def _with_a_public_part(game: Game) -> Iterator[Ruling]:
    upto = None
    while page := game.campaign.rulings(PAGE, kind="public", upto=upto):
        yield from page
        upto = page[-1].number - 1
