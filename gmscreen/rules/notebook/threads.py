"""Threads: the `- [ ]` lines of pages."""

import re
from collections.abc import Sequence
from typing import Annotated, TypeVar

from gmscreen.rules.kernel import Event, Game, Label, Refusal, Words, command, counted, match, readable
from gmscreen.rules.notebook.reading.markup import plain_text
from gmscreen.rules.notebook.reading.outline import Thread, outline_of
from gmscreen.rules.notebook.reading.secrecy import masked

from .handouts import is_command
from .pages import KnownPage, OpenThread, Page, all_pages, page_called, text_of, write
from .prepared import Prepared

RULE = "table.threads"
T = TypeVar("T", Thread, Prepared)
Which = Annotated[Words, Label("Its number, or its first words")]


def open_threads(game: Game) -> list[tuple[Page, OpenThread]]:
    return [(page, thread) for page in all_pages(game) for thread in page.threads]


@readable()
def get_threads(game: Game) -> list[str]:
    return [thread.text for _, thread in open_threads(game)]


def chosen(page: Page, items: Sequence[T], which: str, noun: str) -> T:
    """One of a page's threads or commands, by its number, its key or its words."""
    if which.isdecimal():
        if len(which) > 6 or not 1 <= int(which) <= len(items):
            raise Refusal(f"{page.title} has {counted(len(items), noun)}, and so no number {which[:20]}.")
        return items[int(which) - 1]
    if keyed := [each for each in items if each.key == which]:
        return keyed[0]
    if re.fullmatch("k[0-9a-f]{8}", which):
        raise Refusal(f"{page.title} has changed, and no longer has that {noun}.")
    return match(which, items, f"{noun} in {page.title} with", lambda each: each.text)


@command("page tick Plan 1", "page tick Plan who cut", rule=RULE)
def page_tick(game: Game, page: KnownPage, thread: Which) -> None:
    """Close one of a page's threads."""
    _mark(game, page_called(game, page), thread, done=True)


@command("page untick Plan 1", rule=RULE)
def page_untick(game: Game, page: KnownPage, thread: Which) -> None:
    """Open a closed thread again."""
    _mark(game, page_called(game, page), thread, done=False)


def _mark(game: Game, page: Page, which: str, *, done: bool) -> None:
    text = text_of(game, page)
    thread = chosen(page, outline_of(page.title, text).threads, which, "thread")
    if thread.done == done:
        raise Refusal(f"That thread is {'closed' if done else 'open'} already.")
    lines = text.split("\n")
    lines[thread.line - 1] = re.sub(r"\[[ xX]\]", "[x]" if done else "[ ]", lines[thread.line - 1], count=1)
    write(game, page, "\n".join(lines))
    outcome = "closed" if done else "opened"
    event = Event("thread", page.id, outcome, note=_without_secrets(game, text, thread))
    game.say(f"Thread {outcome}: {thread.text}", event=event)


def _without_secrets(game: Game, text: str, thread: Thread) -> str:
    line = masked(text, lambda code: is_command(game, code)).split("\n")[thread.line - 1]
    return plain_text(re.sub(r"\0|!\[\[.*?\]\]", "", line.partition("]")[2]))
