"""Formatted lines as rows to select and to click, and the keys of a page."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from gmscreen.rules.kernel import Id, Named, quoted
from gmscreen.rules.notebook.handouts import handouts_up
from gmscreen.rules.notebook.pages import Page, pinned
from gmscreen.views.context import ViewContext
from gmscreen.views.rows import Action, Keys, Row

from .formatting import PageLine
from .layout import Live, as_line, live_at, lives_in
from .targets import ROW, going_to

LONGEST_STEP = 5
"""A row can be selected at least this often, so that moving down a page passes over none of it unseen."""


def writing(title: str, label: str = "write") -> list[Action]:
    return [Action("W", label, "page-write", "dialog", value=title)]


def page_keys(context: ViewContext, page: Page) -> list[Action]:
    game, title = context.game, quoted(page.title)
    keys = [*writing(page.title), Action("H", "hand out", "page-handout", "dialog", value=page.id)]
    if any(each.page == page.id for each in handouts_up(game)):
        keys.insert(0, Action("D", "take down", f"handout down {title}"))
    if pinned(game) is page:
        keys.append(Action("P", "unpin", "page unpin"))
    else:
        keys.append(Action("P", "pin", f"page pin {title}"))
    return [*keys, Action("E", "write in $EDITOR", "page-editor", "dialog", value=page.title)]


def live_rows(context: ViewContext, lines: Iterable[PageLine], name: str, place: str, keys: Keys = ()) -> Iterator[Row]:
    """Each row's key begins with `name`. `place` is the selection, or the pane, that following a link leaves."""
    since_a_stop = LONGEST_STEP
    before = None
    wanted = context.options.get(ROW)
    for number, each in enumerate(lines):
        spans = as_line(each.pieces)
        lives = lives_in(each.pieces)
        goes_on = bool(lives) and lives == before
        before = lives
        since_a_stop += 1
        key = ""
        if each.key or (lives and not goes_on) or (spans and since_a_stop >= LONGEST_STEP):
            key = each.key or f"{name} {number}"
            since_a_stop = 0
        origin = f"{place}\t{key}"
        actions = partial(_keys, context, each, origin, keys)
        click = partial(_clicked, context, each, origin, key) if lives else None
        yield Row(spans, key, actions, leads=bool(key) and key == wanted, click=click)


def _action(context: ViewContext, live: Live, origin: str) -> Action:
    sets = live.action.sets
    target = context.game.state.find(Id(sets["selected"])) if sets else None
    if isinstance(target, Named | Page):
        return going_to(context, target, origin, sets["row"])
    return live.action


def _keys(context: ViewContext, page_line: PageLine, origin: str, of_the_page: Keys) -> list[Action]:
    """A thread has a key of its own, and leaves Enter to whatever else is on its line."""
    thread = page_line.thread
    lives = [each for each in lives_in(page_line.pieces) if each is not thread]
    keys = []
    if len(lives) > 1:
        keys.append(_choosing(context, lives, origin))
    elif lives:
        action = _action(context, lives[0], origin)
        keys.append(action._replace(label=f"{action.label} ({lives[0].state})") if lives[0].state else action)
    elif thread:
        keys.append(thread.action._replace(key="enter", label=""))
    else:
        keys.append(Action("enter", ""))
    if thread:
        keys.append(thread.action)
    return [*keys, *(of_the_page() if callable(of_the_page) else of_the_page)]


def _choosing(context: ViewContext, lives: Sequence[Live], origin: str) -> Action:
    choices = {each.name: [each.state, _action(context, each, origin)] for each in lives}
    return Action("enter", "choose one", "page-choose", "dialog", value=json.dumps(choices))


def _clicked(context: ViewContext, page_line: PageLine, origin: str, key: str, x: int) -> Action:
    if live := live_at(page_line.pieces, x):
        return _action(context, live, origin)
    return Action("", "", sets={"selected": key} if key else {})
