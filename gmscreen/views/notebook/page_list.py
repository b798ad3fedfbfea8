"""The World pane's list of pages, and the open threads of them all."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.kernel import Game, quoted
from gmscreen.rules.notebook.handouts import handouts_up
from gmscreen.rules.notebook.pages import Page, all_pages, pinned, subject_of, subjects
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.world.listing import name_and_state
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import empty
from gmscreen.views.lines import Line, line
from gmscreen.views.rows import Action, Row

from .formatting import BOXES, PageLine, link_to, ticking
from .layout import Piece, hanging
from .page_rows import live_rows, page_keys
from .targets import has_own_row, page_of, state_of

THREADS = "threads"
"""The key of the row that stands for the open threads."""
MOST_THREADS = 300
NEW_PAGE = Action("ctrl+n", "new page", "page-write", "dialog")
IMPORT = Action("ctrl+o", "import notes", "page-import", "dialog")


@fills(slots.WORLD.keys, 70)
def adding_pages(context: ViewContext) -> Iterator[Action]:
    yield from (NEW_PAGE, IMPORT)


@fills(slots.WORLD.lists, 50)
def pages_card(context: ViewContext) -> Iterator[Card]:
    count = len(all_pages(context.game))
    yield Card("pages", "Pages", _pages, grows=count > 0, least_rows=count)


def _listed(game: Game) -> list[Page]:
    """Tonight's plan comes first. The page of a location or an NPC is shown by their own row."""
    elsewhere = {page_of(game, thing) for thing in subjects(game) if has_own_row(game, thing)}
    plan = pinned(game)
    pages = [page for page in all_pages(game) if page not in elsewhere]
    return sorted(pages, key=lambda page: page is not plan)


def _pages(context: ViewContext) -> Iterator[Row]:
    if count := sum(len(page.threads) for page in all_pages(context.game)):
        spans = name_and_state(line("Open threads"), [line((str(count), "warn"))], context.width)
        yield Row(spans, THREADS, [NEW_PAGE._replace(key="a"), IMPORT])
    pages = _listed(context.game)
    for page in pages:
        yield Row(partial(_page_line, context, page), page.id, partial(_keys, context, page))
    if not pages:
        yield from empty(context, "None yet.", "ctrl+n", "writes one")


def _page_line(context: ViewContext, page: Page) -> Line:
    game = context.game
    subject = subject_of(game, page.title)
    notes = [state_of(context, subject or page)]
    if subject and any(each.page == page.id for each in handouts_up(game)):
        notes.insert(0, line(("on show", "good")))
    if pinned(game) is page:
        notes.insert(0, line(("pinned", "accent")))
    return name_and_state(line(page.title), notes, context.width)


def _keys(context: ViewContext, page: Page) -> list[Action]:
    title = quoted(page.title)
    return [
        *page_keys(context, page),
        NEW_PAGE._replace(key="a"),
        Action("R", "rename", f"page rename {title} ", "edit", value=page.title),
        Action("x", "remove", f"page remove {title}"),
    ]


@fills(slots.WORLD.details, 50)
def threads_card(context: ViewContext) -> Iterator[Card]:
    if context.selected == THREADS:
        yield Card("threads", "Open threads", _threads, detail=True, grows=True)


def _threads(context: ViewContext) -> Iterator[Row]:
    return live_rows(context, _thread_lines(context), THREADS, THREADS)


def _thread_lines(context: ViewContext) -> Iterator[PageLine]:
    plan = pinned(context.game)
    pages = sorted((page for page in all_pages(context.game) if page.threads), key=lambda page: page is not plan)
    room = MOST_THREADS
    for page in pages:
        if room <= 0:
            break
        yield PageLine([Piece(page.title, "key", link_to(context, page))])
        for thread in page.threads[:room]:
            live = ticking(page, thread.key, done=False)
            box = [BOXES["[ ]"]._replace(live=live), Piece(" ")]
            for pieces in hanging(box, [Piece("  ")], [Piece(thread.text)], context.width):
                yield PageLine(pieces, thread=live)
        yield PageLine([])
        room -= len(page.threads)
    if (left_out := sum(len(page.threads) for page in pages) - MOST_THREADS) > 0:
        yield PageLine([Piece(f"And {left_out:,} more, on their own pages.", "dim")])
