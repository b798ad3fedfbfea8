"""Pages: their records, the index that finds them, and writing their text."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from typing import Annotated, Literal
from zlib import crc32

from gmscreen.rules.kernel import Game, Id, Label, Named, OneOf, ReadBy, Refusal, Singleton, Thing, Value, fold, match
from gmscreen.rules.kernel.game import Serial
from gmscreen.rules.kernel.text import clean
from gmscreen.rules.notebook.reading.markup import LineFault, body_start, links_in, properties_of
from gmscreen.rules.notebook.reading.outline import outline_of

RULE = "table.pages"
MOST_PAGES = 10_000
LARGEST_PAGE = 1_000_000
LONGEST_TITLE = 200
LONGEST_THREAD = 200
INDEX_PARTS = 256
SUBJECTS = ("person", "location", "group", "project")
"""The nouns of the things that can have a page."""
IndexKind = Literal["title", "alias", "former", "table", "link"]


class Source(Value):
    """The file that something was imported from, as it then was."""

    folder: str
    path: str
    """Within the folder."""
    text_key: str


class OpenThread(Value):
    key: str
    text: str


class Page(Thing):
    """What lists need to know of a page. One that is removed keeps its record, so that no import brings it back."""

    noun = "notebook-page"
    on_demand = True

    title: str
    text_key: str = ""
    """For `game.campaign.texts`. Empty once the page is removed."""
    has_text: bool = False
    """Beyond its front matter."""
    aliases: tuple[str, ...] = ()
    links: tuple[str, ...] = ()
    """The folded names that it links to."""
    threads: tuple[OpenThread, ...] = ()
    tables: Mapping[str, str] = {}
    """By name, the dice of each. One with a fault has none."""
    source: Source | None = None


class IndexPart(Thing):
    """The index is split over many records, so that a ruling reads and writes only a little of it."""

    noun = "notebook-index"
    on_demand = True
    entries: tuple[tuple[str, Id], ...] = ()


class ImportedSheet(Thing):
    """A party or a stock list, as it was when it was last imported."""

    noun = "imported-sheet"
    on_demand = True
    file_name: str
    text_key: str = ""


class Plan(Singleton):
    noun = "tonights-plan"
    page: Id | None = None


# The index


def _key(kind: IndexKind, name: str) -> str:
    return f"{kind} {fold(name)}"


def _part_id(key: str) -> Id:
    return Id(f"{IndexPart.noun}:{crc32(key.encode()) % INDEX_PARTS}")


def indexed(game: Game, kind: IndexKind, name: str) -> list[Page]:
    return [page for id in indexed_ids(game, kind, name) if (page := game.find(Page, id))]


def indexed_ids(game: Game, kind: IndexKind, name: str) -> list[Id]:
    key = _key(kind, name)
    part = game.find(IndexPart, _part_id(key))
    return [id for each, id in part.entries if each == key] if part else []


def _add_entry(game: Game, key: str, id: Id) -> None:
    if part := game.find(IndexPart, _part_id(key)):
        part.entries += ((key, id),)
    else:
        game.state.put(_part_id(key), IndexPart(id=_part_id(key), entries=((key, id),)))


def _remove_entry(game: Game, key: str, id: Id) -> None:
    if part := game.find(IndexPart, _part_id(key)):
        part.entries = tuple(each for each in part.entries if each != (key, id))


def remember_former_name(game: Game, name: str, id: Id) -> None:
    """A file that is imported again may still link to it."""
    _add_entry(game, _key("former", name), id)


def _keys_of(page: Page) -> set[str]:
    if not page.text_key:
        return set()
    keys = {_key("title", page.title)}
    keys.update(_key("alias", name) for name in page.aliases)
    keys.update(_key("table", name) for name in page.tables)
    keys.update(_key("link", name) for name in page.links)
    return keys


# Finding pages


def all_pages(game: Game) -> list[Page]:
    """Those that have text, by title."""

    def in_order() -> list[Page]:
        return sorted((page for page in game.all(Page) if page.has_text), key=lambda page: fold(page.title))

    return game.state.cached(all_pages, in_order)


def page_titled(game: Game, name: str) -> Page | None:
    """The one with exactly this title or alias, in any case."""
    return next(iter(indexed(game, "title", name) or indexed(game, "alias", name)), None)


def page_called(game: Game, name: str) -> Page:
    """The one that a command means."""
    return page_titled(game, name) or match(name, all_pages(game), "page called", lambda page: page.title)


def subjects(game: Game) -> list[Named]:
    things = (thing for noun in SUBJECTS for thing in game.all(game.rulebook.classes[noun]))
    return [thing for thing in things if isinstance(thing, Named)]


def subject_of(game: Game, title: str) -> Named | None:
    """The person, location, group or project with exactly this name."""
    named = game.state.cached(subject_of, lambda: {fold(thing.name): thing for thing in reversed(subjects(game))})
    return named.get(fold(title))


def pinned(game: Game) -> Page | None:
    page = game.find(Page, game.one(Plan).page)
    return page if page and page.text_key else None


def text_of(game: Game, page: Page) -> str:
    return game.campaign.texts.read(page.text_key)


def read_title(word: str) -> str:
    title = " ".join(clean(word).split())
    if not fold(title):
        raise Refusal("A page needs a title.")
    if len(title) > LONGEST_TITLE:
        raise Refusal(f"A title has at most {LONGEST_TITLE} characters, and this one has {len(title)}.")
    return title


def _titles(game: Game) -> list[str]:
    return [page.title for page in all_pages(game)]


Title = Annotated[str, ReadBy(read_title), OneOf(_titles, others=True, typed=True)]
KnownPage = Annotated[str, ReadBy(read_title), OneOf(_titles, typed=True), Label("Page")]


# Writing


def free_title(game: Game, title: str, note: str) -> str:
    """The title or, if a page has it, the title with a note in brackets."""
    if not indexed(game, "title", title):
        return title
    start = f"{title[: LONGEST_TITLE - 50]} ({note[:40]}"
    others = (f"{start})" if number == 1 else f"{start} {number})" for number in count(1))
    return next(each for each in others if not indexed(game, "title", each))


def new_page(game: Game, title: str, text: str) -> Page:
    page = game.add(Page(title=title))
    write(game, page, text)
    return page


def require_room(game: Game) -> None:
    could_be_full = game.one(Serial).last > MOST_PAGES  # Counting reads every page's record.
    if could_be_full and sum(bool(page.text_key) for page in game.all(Page)) > MOST_PAGES:
        raise Refusal(f"A notebook has at most {MOST_PAGES:,} pages: remove some first.")


def write(game: Game, page: Page, text: str, title: str = "") -> None:
    """Give a page its text, which has been through `clean_lines`, and perhaps a new title. No text removes it."""
    if len(text.encode()) > LARGEST_PAGE:
        raise Refusal(f"A page has at most {LARGEST_PAGE // 1_000_000} MB: divide {page.title} into several.")
    before = _keys_of(page)
    page.title = title or page.title
    outline = outline_of(page.title, text)
    page.text_key = game.campaign.texts.keep(text) if text.strip() else ""
    page.has_text = bool(text[body_start(text) :].strip())
    page.aliases = _aliases(text)
    page.links = tuple(dict.fromkeys(fold(link.name) for link in links_in(text) if link.name))
    still_open = (each for each in outline.threads if not each.done)
    page.threads = tuple(OpenThread(key=each.key, text=each.text[:LONGEST_THREAD]) for each in still_open)
    page.tables = {table.name: table.dice for table in outline.tables}
    after = _keys_of(page)
    for key in sorted(before - after):
        _remove_entry(game, key, page.id)
    for key in sorted(after - before):
        _add_entry(game, key, page.id)


def _aliases(text: str) -> tuple[str, ...]:
    if "alias" in text[: body_start(text)].lower():
        with suppress(LineFault):
            properties = properties_of(text)
            names = properties.get("aliases") or properties.get("alias", [])
            if len(names) == 1:
                names = names[0].split(",")
            return tuple(name.strip() for name in names if name.strip())
    return ()


def faults_in(title: str, text: str) -> list[LineFault]:
    """What in a page cannot be read."""
    faults = [LineFault(table.line, table.fault) for table in outline_of(title, text).tables if table.fault]
    try:
        properties_of(text)
    except LineFault as fault:
        faults.insert(0, fault)
    return faults
