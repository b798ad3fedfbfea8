"""Links between pages and things, and how they follow a rename."""

import json
import re

from gmscreen.rules.kernel import Game, Named, fold, on
from gmscreen.rules.kernel.records.state import noun_of
from gmscreen.rules.kernel.signals import RulingMade
from gmscreen.rules.notebook.reading.markup import LINK, Link, read_link

from .pages import (
    SUBJECTS,
    Page,
    all_pages,
    free_title,
    indexed,
    indexed_ids,
    page_titled,
    remember_former_name,
    subject_of,
    subjects,
    text_of,
    write,
)


def target_of(game: Game, link: Link) -> Named | Page | None:
    """A thing goes before its page. None for a name that nothing has, and for a heading of the same page."""
    if thing := subject_of(game, link.name):
        return thing
    if page := page_titled(game, link.name):
        return subject_of(game, page.title) or page
    for id in reversed(indexed_ids(game, "former", link.name)):
        renamed = game.state.find(id)
        if isinstance(renamed, Named) or (isinstance(renamed, Page) and renamed.text_key):
            return renamed
    return _by_a_word(game, link.name)


def _by_a_word(game: Game, name: str) -> Named | None:
    found = subjects_with_word(game, name)
    return found[0] if len(found) == 1 else None


def subjects_with_word(game: Game, word: str) -> list[Named]:
    """`Amos` is a word of `Brother Amos`."""
    return [thing for thing in subjects(game) if fold(word) in fold(thing.name).split("-")]


def _names_for(game: Game, name: str) -> list[str]:
    """Each way in which a link may be written to mean what has this name."""
    aliases = [alias for page in indexed(game, "title", name) for alias in page.aliases]
    thing = subject_of(game, name)
    single_words = [word for word in fold(name).split("-") if thing and target_of(game, Link(word)) is thing]
    return [name, *aliases, *single_words]


def backlinks(game: Game, name: str) -> list[Page]:
    """The other pages that link to the page or the thing with this name, by title."""
    pages = {page for each in _names_for(game, name) for page in indexed(game, "link", each)}
    return sorted((page for page in pages if fold(page.title) != fold(name)), key=lambda page: fold(page.title))


def linkable_names(game: Game) -> list[str]:
    names = [thing.name for thing in subjects(game)]
    names += (name for page in all_pages(game) for name in (page.title, *page.aliases))
    return list({fold(name): name for name in names}.values())


def relink(game: Game, old: str, new: str) -> None:
    """Rewrite each link to the old name. A name that a link cannot hold is found through the former one."""

    def renamed(found: re.Match[str]) -> str:
        if fold(read_link(found).name) != fold(old):
            return found[0]
        rest = re.search(r"#|\\?\||$", found[2])
        assert rest
        return f"{found[1]}[[{new}{found[2][rest.start() :]}]]"

    if not re.search(r"[\[\]|#/]", new):
        for page in indexed(game, "link", old):
            write(game, page, LINK.sub(renamed, text_of(game, page)))


@on(RulingMade)
def pages_follow_a_rename(game: Game, event: RulingMade) -> None:
    for change in event.changes:
        if noun_of(change.id) not in SUBJECTS or "name" not in change.fields or not (change.before and change.after):
            continue
        old, new = json.loads(change.before)["name"], json.loads(change.after)["name"]
        if subject_of(game, old) and fold(old) != fold(new):
            continue
        pages = indexed(game, "title", old)
        for page in pages:
            title = new if fold(old) == fold(new) else free_title(game, new, f"was {old}")
            write(game, page, text_of(game, page), title)
        if pages or indexed(game, "link", old):
            remember_former_name(game, old, change.id)
            relink(game, old, new)
        for word in set(fold(old).split("-")) - set(fold(new).split("-")):
            if indexed(game, "link", word) and not target_of(game, Link(word)):
                relink(game, word, new)
