"""The public part of the log."""

from collections.abc import Iterable, Iterator
from heapq import merge
from itertools import groupby
from typing import NamedTuple

from gmscreen.commands.general.secrets import Secrets
from gmscreen.rules.kernel import Game, Id, Named
from gmscreen.rules.kernel.ruling import Part, Ruling

PAGE = 50
NEVER_TOLD = ("table.mend", "table.secrets")
"""Their sentences quote command lines and refusals, which spell out what is hidden."""


class Told(NamedTuple):
    """A ruling as the players know it: it has no number, command line, author or dice."""

    day: int
    time: str
    parts: tuple[Part, ...]


def public_parts(game: Game, ruling: Ruling) -> tuple[Part, ...]:
    """Its public sentences, or all or none if the GM said so, less those that mention what is hidden now."""
    secrets = game.one(Secrets)
    if ruling.replaced:
        return ()

    def hidden(id: str) -> bool:
        thing = game.find(Named, Id(id))
        return thing.hidden if thing else id in secrets.buried

    open_parts = (part for part in ruling.parts if secrets.rulings.get(ruling.number, part.public))
    return tuple(part for part in open_parts if part.rule not in NEVER_TOLD and not any(map(hidden, part.mentions())))


def told(game: Game, rulings: Iterable[Ruling]) -> Iterator[Told]:
    """The public part of a run of rulings, in the same order. One with nothing public leaves no trace."""
    return (Told(each.day, each.time, parts) for each in rulings if (parts := public_parts(game, each)))


def newest_told(game: Game) -> Iterator[Told]:
    """Newest first, reading only as far back as is asked for, and never a ruling that is all secret."""
    numbers = sorted((number for number, shown in game.one(Secrets).rulings.items() if shown), reverse=True)
    revealed = (ruling for number in numbers for ruling in game.campaign.rulings(1, upto=number))
    both = merge(_with_a_public_part(game), revealed, key=lambda ruling: -ruling.number)
    return told(game, (ruling for ruling, _ in groupby(both)))


def _with_a_public_part(game: Game) -> Iterator[Ruling]:
    upto = None
    while page := game.campaign.rulings(PAGE, kind="public", upto=upto):
        yield from page
        upto = page[-1].number - 1
