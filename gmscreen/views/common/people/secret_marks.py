"""The mark on each value of a person that was changed in secret, so that the players know it otherwise."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from gmscreen.rules.common.stock.items import held_by
from gmscreen.rules.common.world.fields import OwnFields
from gmscreen.rules.kernel import Game, Person
from gmscreen.rules.kernel.withheld import Withheld, as_known, last_known
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import LABEL
from gmscreen.views.lines import SECRET, Line, line, text_of
from gmscreen.views.rows import Row


def marked_sheet(context: ViewContext, who: Person) -> list[Row]:
    """The rows of their sheet. Each that the players would read otherwise is marked."""
    if who.hidden or not _may_differ(context.game, who):
        return list(context.fill(slots.SHEET, who))
    narrower = replace(context, width=context.width - 2)
    with last_known(context.game):
        known = set(_labelled_values(narrower.fill(slots.SHEET, who)))
    rows = list(narrower.fill(slots.SHEET, who))
    return [row if value in known else _marked(row) for row, value in zip(rows, _labelled_values(rows), strict=True)]


def _may_differ(game: Game, who: Person) -> bool:
    withheld = game.one(Withheld).records
    return bool(withheld) and any(thing.id in withheld for thing in (who, game.one(OwnFields), *held_by(game, who)))


def _labelled_values(rows: Iterable[Row]) -> Iterator[tuple[str, str]]:
    """A row without a label goes under the one above."""
    label = ""
    for row in rows:
        text = text_of(row.shown())
        label = text[:LABEL].strip() or label
        yield label, text[LABEL:]


def _marked(row: Row) -> Row:
    spans = row.shown()
    if not spans or SECRET in spans:
        return row
    return row._replace(spans=line(spans, " ", SECRET))


@fills(slots.GLANCE, 99)
def health_as_players_know_it(context: ViewContext, who: Person) -> Iterator[Line]:
    known = as_known(context.game, who)
    if who.hidden or known is who:
        return
    seen, actual = (next(context.fill(slots.VITALS, each)).text for each in (known, who))
    if seen != actual:
        yield line((f"seen as {seen} ", "secret"), SECRET)
