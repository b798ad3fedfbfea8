"""The commands that write, rename, remove and pin pages."""

import re
from typing import Annotated

from gmscreen.rules.kernel import AllText, Game, Label, Refusal, command, fold, readable
from gmscreen.rules.kernel.text import clean_lines, quoted

from .links import relink, subjects_with_word
from .merging import merged
from .pages import (
    RULE,
    KnownPage,
    Page,
    Plan,
    Title,
    all_pages,
    faults_in,
    free_title,
    indexed,
    new_page,
    page_called,
    page_titled,
    pinned,
    remember_former_name,
    require_room,
    subject_of,
    text_of,
    write,
)

_CONTINUED = (r"\s*(?:[-*+]|\d+[.)])\s", r"\s*>", r"\s*\|")
"""How the lines of a list, a quotation and a table begin."""


@readable()
def get_pages(game: Game) -> list[str]:
    return [each.title for each in all_pages(game)]


@command('page Mill "The wheel still turns."', "page Plan - [ ] Who cut the fence?", rule=RULE)
def page(game: Game, title: Title, text: AllText) -> None:
    """Add a paragraph to a page, making the page if need be. A person, location, group or project can have one."""
    if not text.strip():
        raise Refusal("There is nothing to write: add the text after the title.")
    if not page_titled(game, title) and not subject_of(game, title):
        named = subjects_with_word(game, title)
        if len(named) == 1:
            title = named[0].name
    if known := page_titled(game, title):
        write(game, known, _with_added(text_of(game, known), text))
        game.say(f"Added to {known.title}: {text}")
    else:
        game.say(f"A new page, {_begin(game, title, text).title}: {text}")


def _begin(game: Game, title: str, text: str) -> Page:
    subject = subject_of(game, title)
    made = new_page(game, subject.name if subject else title, text.rstrip("\n") + "\n")
    require_room(game)
    return made


def _with_added(text: str, addition: str) -> str:
    text = text.rstrip("\n")
    last_line = text.rpartition("\n")[2]
    goes_on = any(re.match(start, last_line) and re.match(start, addition) for start in _CONTINUED)
    if goes_on and "[!" not in addition:
        return f"{text}\n{addition}\n"
    return f"{text}\n\n{addition}\n"


def saving(game: Game, title: str, text: str, base: str) -> str:
    """The command that saves an editor's text. `base` is the page's `text_key` when it was opened, or empty."""
    line = f"page save {quoted(title)} {game.campaign.texts.keep(clean_lines(text))}"
    return f"{line} base={base}" if base else line


@command("page save Mill 5d41402abc4b2a76b9719d911017c592", rule=RULE)
def page_save(
    game: Game,
    title: Title,
    version: Annotated[str, Label("The text's key")],
    *,
    base: Annotated[str, Label("The key of the text that was edited")] = "",
) -> None:
    """Save a whole page, as the editor does. If someone else has changed it meanwhile, both edits are kept."""
    texts = game.campaign.texts
    if not all(texts.has(key) for key in (version, base)):
        raise Refusal("`page save` takes its text from the editor. To add to a page, type: page TITLE TEXT")
    text = texts.read(version)
    saved = page_titled(game, title) or _renamed_meanwhile(game, title, base)
    if not saved:
        if not text.strip():
            raise Refusal("The page is empty, so there is nothing to save.")
        saved = _begin(game, title, text)
        game.say(f"A new page: {saved.title}.")
    elif (both := merged(texts.read(base), text_of(game, saved), text)) is not None:
        with_another = saved.text_key not in (base, version)
        write(game, saved, both)
        game.say(f"Saved {saved.title}, together with another edit." if with_another else f"Saved {saved.title}.")
    else:
        theirs = saved
        saved = _begin(game, free_title(game, theirs.title, "other version"), text)
        game.say(f"Someone else has changed the same lines of {theirs.title}. Yours is {saved.title}.", tone="warn")
    for fault in faults_in(saved.title, text_of(game, saved))[:5]:
        game.say(str(fault), tone="warn")
    game.result(page=saved.title)


def _renamed_meanwhile(game: Game, title: str, base: str) -> Page | None:
    return next((each for each in indexed(game, "former", title) if base and each.text_key), None)


@command('page rename Mill "Saw Mill"', rule=RULE)
def page_rename(game: Game, page: KnownPage, title: Title) -> None:
    """Give a page a new title. The links to it follow."""
    renamed = page_called(game, page)
    old = renamed.title
    if subject := subject_of(game, old):
        raise Refusal(f"This is the page of {subject}, and follows that name: use `rename`.")
    if fold(title) != fold(old) and indexed(game, "title", title):
        raise Refusal(f"There is already a page called {title}: choose another title.")
    write(game, renamed, text_of(game, renamed), title)
    remember_former_name(game, old, renamed.id)
    relink(game, old, title)
    game.say(f"The page {old} is now called {title}.")


@command("page remove Mill", rule=RULE)
def page_remove(game: Game, page: KnownPage) -> None:
    """Take a page out of the notebook."""
    removed = page_called(game, page)
    write(game, removed, "")
    game.say(f"Removed the page {removed.title}.")


@command("page pin Plan", rule=RULE)
def page_pin(game: Game, page: KnownPage) -> None:
    """Keep a page on the Overview as tonight's plan."""
    plan = page_called(game, page)
    game.one(Plan).page = plan.id
    game.say(f"Tonight's plan is {plan.title}.")


@command("page unpin", rule=RULE)
def page_unpin(game: Game) -> None:
    """Take tonight's plan off the Overview."""
    plan = pinned(game)
    if not plan:
        raise Refusal("No page is pinned.")
    game.one(Plan).page = None
    game.say(f"{plan.title} is no longer tonight's plan.")
