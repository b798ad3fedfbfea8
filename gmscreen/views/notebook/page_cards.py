"""The card in which a page is read, in the World pane and on the Overview, and what is shown with it."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from gmscreen.rules.common.world.places import Location
from gmscreen.rules.kernel import Game, Named, Person, listed
from gmscreen.rules.kernel.ruling import Ruling
from gmscreen.rules.notebook.handouts import handouts_up
from gmscreen.rules.notebook.links import backlinks, target_of
from gmscreen.rules.notebook.pages import Page, pinned, subject_of, text_of
from gmscreen.rules.notebook.reading.markup import Link, body_of
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.log.pane import summary
from gmscreen.views.common.world.listing import name_and_state
from gmscreen.views.common.world.location_details import keys_from_details
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.lines import SECRET, line
from gmscreen.views.rows import Action, Row

from .formatting import Formatter, PageLine, link_to
from .layout import Piece, hanging, wrap
from .page_rows import live_rows, page_keys, writing
from .targets import DEPTH, ROW, going_to, has_own_row, name_of, page_of, state_of

SKIMMED = 6000
"""Characters. No more of a page is drawn while the GM is only passing over it in the list."""
FIRST_LINES = 400
MOST_LINKS = 40
WIDEST_LINK = 50
MOST_RULINGS = 12
NOTES_SEARCHED = 200
PLAN_WIDTH = 36


def selected_subject(context: ViewContext) -> Named | None:
    """The person or the location that is selected, or else the thing whose page is."""
    if page := context.thing(Page):
        return subject_of(context.game, page.title)
    thing = context.thing(Named)
    return thing if has_own_row(context.game, thing) else None


def selected_page(context: ViewContext) -> Page | None:
    target = context.thing(Page) or selected_subject(context)
    return page_of(context.game, target) if target else None


def _who_reads(game: Game, page: Page) -> str:
    seats = [each.to for each in handouts_up(game) if each.page == page.id]
    if not seats:
        return f"{SECRET[0]} secret"
    if None in seats:
        return "on show to all"
    return f"on show to {listed(game.name_of(seat) or '' for seat in seats if seat)}"


def page_card(context: ViewContext, page: Page) -> Card:
    rows = partial(_page, page=page)
    note = _who_reads(context.game, page)
    return Card("page", page.title, rows, note, detail=True, grows=True, least_rows=context.height * 3 // 5)


def _beginning(text: str) -> str:
    """Up to the end of a paragraph, so that no command is cut short."""
    if len(text) <= SKIMMED:
        return text
    return text[:SKIMMED].rpartition("\n\n")[0] + "\n\n…"


def _page(context: ViewContext, page: Page) -> Iterator[Row]:
    text = text_of(context.game, page)
    if context.skimmed:
        text = _beginning(text)
    subject = subject_of(context.game, page.title)
    keys = partial(_reading_keys, context, page, subject)
    depth = _depth(context, page)
    lines = list(islice(Formatter(context, text, page).lines(), depth)) or [
        PageLine([Piece("Nothing written.", "dim")])
    ]
    goes_on = len(lines) == depth
    if subject and not has_own_row(context.game, subject):
        lines[:0] = [PageLine([Piece(*span) for span in state_of(context, subject)]), PageLine([])]
    rows = partial(live_rows, context, name=page.id, place=context.selected, keys=keys)
    if goes_on:
        further = Action("", "", sets={DEPTH: str(4 * len(lines))})
        return iter([*rows(lines), Row(line(("…", "dim")), f"{page.id} more", keys, reached=further)])
    if sources := list(_linked_from(context, page.title)):
        lines += [PageLine([]), PageLine([Piece("Linked from", "dim")]), *sources]
    if isinstance(subject, Person):
        lines += _history(context, subject, page)
    return rows(lines)


def _depth(context: ViewContext, page: Page) -> int | None:
    """How many lines to lay out. A link may lead to a row anywhere in the page."""
    if context.options.get(ROW, "").startswith(f"{page.id} "):
        return None
    return int(context.options.get(DEPTH) or FIRST_LINES)


def _reading_keys(context: ViewContext, page: Page, subject: Named | None) -> list[Action]:
    keys = page_keys(context, page)
    if isinstance(subject, Person):
        keys.insert(1, _quoting(subject))
    elif isinstance(subject, Location):
        keys += keys_from_details(context, subject)
    return [*keys, Action("x", "")]  # It ticks a thread, so a near miss must not remove the person.


def _quoting(who: Person) -> Action:
    return Action('"', "note their words", "page-quote", "dialog", value=who.name)


def _linked_from(context: ViewContext, name: str) -> Iterator[PageLine]:
    pages = backlinks(context.game, name)
    pieces = []
    for page in pages[:MOST_LINKS]:
        pieces += [Piece(", ", "dim"), Piece(page.title, "key", link_to(context, page))]
    if len(pages) > MOST_LINKS:
        pieces.append(Piece(f" and {len(pages) - MOST_LINKS} more", "dim"))
    if pieces:
        yield from map(PageLine, wrap(pieces[1:], context.width))


def _rulings_about(game: Game, who: Person, page: Page) -> list[Ruling]:
    """Those about them, and the notes that have one of their names. Newest first."""
    words = [word for word in who.name.split() if target_of(game, Link(word)) is who]
    names = "|".join(map(re.escape, [who.name, *words, *page.aliases]))
    is_named = re.compile(rf"(?<!\w)(?:{names})(?!\w)", re.IGNORECASE).search
    notes = game.campaign.rulings(NOTES_SEARCHED, kind="table.notes")
    found = {each.number: each for each in notes if is_named(each.line)}
    for ruling in game.campaign.rulings(MOST_RULINGS, about=who.id):
        if parts := tuple(part for part in ruling.parts if who.id in part.mentions()):
            found[ruling.number] = ruling._replace(parts=parts)
    return [ruling for _, ruling in sorted(found.items(), reverse=True) if not ruling.replaced]


def _history(context: ViewContext, who: Person, page: Page) -> Iterator[PageLine]:
    day = None
    for ruling in _rulings_about(context.game, who, page):
        if day is None:
            yield from (PageLine([]), PageLine([Piece("Said and done", "strong")]))
        if ruling.day != day:
            day = ruling.day
            yield PageLine([Piece(f"Day {day}", "dim")])
        time, *told = (Piece(*span) for span in summary(context.game, ruling))
        yield from map(PageLine, hanging([time], [Piece(" " * len(time.text))], told, context.width))


@fills(slots.WORLD.extras, 60)
def link_cards(context: ViewContext) -> Iterator[Card]:
    """A page that has its own row lists what it links to. Something without a page lists what links to it."""
    page, subject = selected_page(context), selected_subject(context)
    if page and page.links and not has_own_row(context.game, subject):
        yield Card("links", "Links", partial(_links, page=page), detail=True, optional=True)
    elif subject and not page and backlinks(context.game, subject.name):
        yield Card("linked from", "Linked from", partial(_sources, thing=subject), detail=True)


def _sources(context: ViewContext, thing: Named) -> Iterator[Row]:
    return live_rows(context, _linked_from(context, thing.name), "from", context.selected)


def _links(context: ViewContext, page: Page) -> Iterator[Row]:
    found = (target_of(context.game, Link(name)) for name in page.links[:MOST_LINKS])
    for target in {each.id: each for each in found if each}.values():
        name = line((name_of(target), "key"))
        spans = name_and_state(name, [state_of(context, target)], min(context.width, WIDEST_LINK))
        yield Row(spans, f"link {target.id}", [going_to(context, target, f"{context.selected}\t")])


@fills(slots.WORLD.keys, 55)
def keys_for_the_notebook(context: ViewContext) -> Iterator[Action]:
    if subject := selected_subject(context):
        yield from writing(subject.name, "write its page" if subject.noun != Person.noun else "write their page")
        if isinstance(subject, Person):
            yield _quoting(subject)


@fills(slots.OVERVIEW.extras, 60)
def tonights_plan(context: ViewContext) -> Iterator[Card]:
    """A long one shares its column, and scrolls."""
    if page := pinned(context.game):
        text = _beginning(text_of(context.game, page))
        rows_wanted = sum(1 + len(each) // PLAN_WIDTH for each in body_of(text).strip().splitlines())
        is_long = rows_wanted > context.height * 2 // 3
        rows = partial(_plan, page=page, text=text)
        yield Card("plan", f"Pinned: {page.title}", rows, grows=is_long, least_rows=context.height // 3)


def _plan(context: ViewContext, page: Page, text: str) -> Iterator[Row]:
    def keys() -> list[Action]:
        opening = going_to(context, page, f"{slots.OVERVIEW.name}\t")._replace(key="o", label="open the page")
        return [opening, *page_keys(context, page)]

    return live_rows(context, Formatter(context, text, page).lines(), "plan", slots.OVERVIEW.name, keys)
