"""The public part of the log."""

from collections.abc import Iterable, Iterator
from heapq import merge
from itertools import groupby
from typing import NamedTuple

from gmscreen.commands.general.secrets import PEOPLE, Secrets
from gmscreen.rules.kernel import Game, Id, Named
from gmscreen.rules.kernel.records.state import noun_of
from gmscreen.rules.kernel.ruling import Part, Ruling
from gmscreen.rules.kernel.text import split_at_mentions
from gmscreen.views.story import begun_at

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
    return PublicParts(game).of(ruling)


class PublicParts:
    """The same for many rulings, while the campaign does not change."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._secrets = game.one(Secrets)
        self._hidden_names = hidden_names(game)
        self._mentions: dict[tuple[str, str], tuple[bool, str]] = {}

    def of(self, ruling: Ruling) -> tuple[Part, ...]:
        return () if ruling.replaced else self.among(ruling.parts, ruling.number)

    def among(self, said: Iterable[Part], number: int) -> tuple[Part, ...]:
        """Of the sentences of the ruling with this number."""
        overruled = self._secrets.rulings
        parts = []
        for part in said:
            is_told = overruled.get(number, part.public) and part.rule not in NEVER_TOLD
            if is_told and not self.names_the_hidden(part, number):
                parts.append(part)
        return tuple(parts)

    def names_the_hidden(self, part: Part, number: int) -> bool:
        pieces, mentions = split_at_mentions(f"{part.text}. {part.working}")
        for mention in mentions:
            if mention not in self._mentions:
                self._mentions[mention] = self._look_up(*mention)
            hidden, name = self._mentions[mention]
            if hidden:
                return True
            pieces.append(name)
        return self._hidden_names.occur_in_any(pieces, number)

    def _look_up(self, id: str, then: str) -> tuple[bool, str]:
        """Whether a mentioned thing is hidden, and its name if that might give someone else away."""
        thing = self._game.find(Named, Id(id))
        is_hidden = thing.hidden if thing else id in self._secrets.buried
        name = thing.name if thing else then
        is_harmless = noun_of(id) in PEOPLE and self._hidden_names.is_a_namesake(name)
        return is_hidden, "" if is_harmless else name


def newest_public_rulings(game: Game) -> Iterator[PublicRuling]:
    """Newest first, reading only as far back as is asked for, and never a ruling that is all secret."""
    numbers = sorted((number for number, shown in game.one(Secrets).rulings.items() if shown), reverse=True)
    revealed = (ruling for number in numbers for ruling in game.campaign.rulings(1, upto=number))
    both = merge(_with_a_public_part(game), revealed, key=lambda ruling: -ruling.number)
    for ruling, _ in groupby(both):
        if parts := public_parts(game, ruling):
            yield PublicRuling(*begun_at(ruling._replace(parts=parts)), parts)


def _with_a_public_part(game: Game) -> Iterator[Ruling]:
    upto = None
    while page := game.campaign.rulings(PAGE, kind="public", upto=upto):
        yield from page
        upto = page[-1].number - 1
