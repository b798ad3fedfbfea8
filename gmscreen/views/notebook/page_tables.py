"""The random tables of pages, as the World pane lists and shows them."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.kernel import Id
from gmscreen.rules.notebook.pages import Page, all_pages, text_of
from gmscreen.rules.notebook.reading.outline import outline_of
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.world.listing import name_and_state
from gmscreen.views.common.world.slots import TABLES
from gmscreen.views.common.world.tables import NEW_TABLE, drawn_lately_card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.lines import Line, line
from gmscreen.views.rows import Action, Row

from .formatting import PageLine, link_to, rolling
from .layout import Piece, grid, wrap
from .page_rows import live_rows, writing


@fills(TABLES)
def tables_of_pages(context: ViewContext) -> Iterator[Row]:
    for page in all_pages(context.game):
        for name, dice in page.tables.items():
            spans = partial(_table_line, name, dice, context.width)
            yield Row(spans, f"table {page.id} {name}", partial(_keys, page, name))


def _table_line(name: str, dice: str, width: int) -> Line:
    note = line((dice, "dim") if dice else ("✗ faulty", "bad"))
    return name_and_state(line(name), [note], width)


def _keys(page: Page, name: str) -> list[Action]:
    draw = rolling(page, name).action._replace(label="draw")
    return [draw, Action("P", "draw in public", f"{draw.line} public"), *writing(page.title), NEW_TABLE]


@fills(slots.WORLD.details, 80)
def table_card(context: ViewContext) -> Iterator[Card]:
    if not context.selected.startswith("table "):
        return
    _, id, name = context.selected.split(" ", 2)
    if (page := context.game.find(Page, Id(id))) and name in page.tables:
        yield Card("table", name, partial(_results, page=page, name=name), page.tables[name], detail=True, grows=True)
        yield drawn_lately_card()


def _results(context: ViewContext, page: Page, name: str) -> Iterator[Row]:
    table = next(each for each in outline_of(page.title, text_of(context.game, page)).tables if each.name == name)
    lines = [[Piece("In ", "dim"), Piece(page.title, "key", link_to(context, page))], []]
    if table.fault:
        lines += wrap([Piece(f"Line {table.line}: {table.fault}", "bad")], context.width)
    else:
        lines += grid([[[Piece(each.rolls, "accent")], [Piece(each.text)]] for each in table.results], context.width)
    return live_rows(context, map(PageLine, lines), "results", context.selected, writing(page.title))
