"""The latest rulings about someone or something, and the last blows of a fight."""

from collections.abc import Iterable, Iterator
from functools import partial

from gmscreen.rules.kernel import Game, Id, Named, Person
from gmscreen.rules.kernel.ruling import Part, Ruling
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext
from gmscreen.views.lines import Line, cut, line, wrapped
from gmscreen.views.rows import Row

from .pane import summary

MOST_LINES = 3
MARGIN = 6
SEARCHED = 40
"""Blows are looked for among so many of the latest rulings."""


def lately_card(thing: Named) -> Card:
    rows = partial(_about, thing=thing)
    return Card("lately", f"Lately: {thing.name}", rows, detail=True, grows=True, optional=True)


def _about(context: ViewContext, thing: Named) -> Iterator[Row]:
    """Only the sentences that name it."""
    rulings = []
    for ruling in context.game.campaign.rulings(context.height, about=thing.id):
        if parts := tuple(part for part in _news(ruling) if thing.id in part.mentions()):
            rulings.append(ruling._replace(parts=parts))
    return _as_many_as_fit(context, rulings, "Nothing yet.")


def last_blows_card() -> Card:
    return Card("last blows", "Last blows", _last_blows, grows=True, optional=True)


def _last_blows(context: ViewContext) -> Iterator[Row]:
    rulings = context.game.campaign.rulings(SEARCHED)
    blows = (ruling._replace(parts=_news(ruling)) for ruling in rulings if _is_a_blow(context.game, ruling))
    return _as_many_as_fit(context, blows, "No blow has been struck.")


def _is_a_blow(game: Game, ruling: Ruling) -> bool:
    """Someone is hurt or killed, or a roll is made by or against a foe."""
    events = [part.event for part in ruling.parts if part.event]
    kinds = {event.kind for event in events}
    if "hurt" in kinds or any(event.kind == "gone" and event.outcome in ("dead", "turned") for event in events):
        return True
    named = (game.find(Person, Id(id)) for part in ruling.parts for id in part.mentions())
    return "check" in kinds and any(who and who.foe for who in named)


def _news(ruling: Ruling) -> tuple[Part, ...]:
    """Less its reminders, such as whose turn it is."""
    return tuple(part for part in ruling.parts if not part.reports("reminder"))


def _as_many_as_fit(context: ViewContext, rulings: Iterable[Ruling], if_none: str) -> Iterator[Row]:
    """Newest first. The card never scrolls, so the selection never stops on it."""
    lines: list[Line] = []
    day = context.game.day
    for ruling in rulings:
        if ruling.replaced:
            continue
        heading = []
        if ruling.day != day:
            day = ruling.day
            heading.append(line((f"Day {day}", "dim")))
        most = min(MOST_LINES, context.height - len(lines) - len(heading))
        if most < 1:
            break
        told = list(wrapped(summary(context.game, ruling), context.width, MARGIN))
        if len(told) > most:
            told[most - 1 :] = [cut(line(told[most - 1], ("…", "dim")), context.width)]
        lines += heading + told
    return map(Row, lines or [line((if_none, "dim"))])
