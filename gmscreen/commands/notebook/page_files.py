"""Which page a file belongs to, and bringing in its changes without losing those made in play."""

import re
from collections import defaultdict
from pathlib import PurePosixPath

from gmscreen.rules.kernel import Game, fold
from gmscreen.rules.notebook.merging import merged
from gmscreen.rules.notebook.pages import (
    LONGEST_TITLE,
    Page,
    Source,
    free_title,
    indexed,
    new_page,
    read_title,
    text_of,
    write,
)

from .report import Report
from .subjects import Note, exported_text

NOT_IN_FILE_NAMES = '/\\:*?"<>|%.'
LEAST_IN_COMMON = 0.2
"""The share of their words, below which two files of one name from different folders are not the same note."""


def title_for(path: str) -> str:
    """An export writes a character that a file's name cannot hold as `%3A`."""

    def unescaped(found: re.Match[str]) -> str:
        character = chr(int(found[1], 16))
        return character if character in NOT_IN_FILE_NAMES else found[0]

    return re.sub("%([0-9A-F]{2})", unescaped, PurePosixPath(path).stem)[:LONGEST_TITLE]


def _file_name(path: str) -> str:
    return fold(path.rpartition("/")[2])


class PageFiles:
    def __init__(self, game: Game, report: Report, paths: list[str]) -> None:
        self.game = game
        self.report = report
        self.paths = set(paths)
        self.unclaimed: dict[str, list[tuple[Page, Source]]] = defaultdict(list)
        """By file name, the pages from earlier imports that no file of this one has been matched with."""
        for page in game.all(Page):
            if page.source:
                self.unclaimed[_file_name(page.source.path)].append((page, page.source))

    def bring_in(self, source: Source, text: str) -> Note | None:
        """Returns a note of what has changed in the file, unless nothing has."""
        title = read_title(title_for(source.path))
        earlier = self._earlier(source, text)
        if earlier and earlier[1].text_key == source.text_key:
            return None
        if earlier:
            page, before = earlier[0], self.game.campaign.texts.read(earlier[1].text_key)
            if text != exported_text(self.game, page):
                self._update(page, before, text)
            page.source = source
            return Note(page.title, source.path, text, before)
        namesake = next(iter(indexed(self.game, "title", title)), None)
        if namesake and not namesake.source:
            self._meet_namesake(namesake, text)
            namesake.source = source
            return Note(namesake.title, source.path, text, "")
        if namesake and text == exported_text(self.game, namesake):
            return None
        path = PurePosixPath(source.path)
        page = new_page(self.game, free_title(self.game, title, path.parent.name or path.suffix[1:]), text)
        page.source = source
        self.report.made["pages"].append(page.title)
        self.report.made["tables"] += (name for name, dice in page.tables.items() if dice)
        return Note(page.title, source.path, text, "")

    def _earlier(self, source: Source, text: str) -> tuple[Page, Source] | None:
        """The page that this file made before, though it may have moved since."""
        namesakes = self.unclaimed[_file_name(source.path)]
        in_place = [(page, old) for page, old in namesakes if (old.folder, old.path) == (source.folder, source.path)]
        copied = ((page, old) for page, old in namesakes if old.path == source.path)
        moved = ((page, old) for page, old in namesakes if old.path not in self.paths)
        found = next(iter(in_place), None)
        if not found:
            found = next((each for each in (*copied, *moved) if self._is_alike(each[1], text)), None)
        if found:
            namesakes.remove(found)
        return found

    def _is_alike(self, old: Source, text: str) -> bool:
        old_words, new_words = set(self.game.campaign.texts.read(old.text_key).split()), set(text.split())
        return len(old_words & new_words) >= LEAST_IN_COMMON * len(old_words | new_words)

    def _update(self, page: Page, before: str, text: str) -> None:
        present = text_of(self.game, page)
        both = merged(before, present, text) if present else text
        if both is None:
            self._keep_beside(page, text)
        elif both != present:
            write(self.game, page, both)
            self.report.changed.append(page.title)

    def _meet_namesake(self, page: Page, text: str) -> None:
        """A page that was written here. The file takes its place only if it has all of its lines."""
        present = text_of(self.game, page)
        if text in (present, exported_text(self.game, page)):
            return
        if set(present.splitlines()) <= set(text.splitlines()):
            write(self.game, page, text)
            self.report.changed.append(page.title)
        else:
            self._keep_beside(page, text)

    def _keep_beside(self, page: Page, text: str) -> None:
        copy = new_page(self.game, free_title(self.game, page.title, "from the file"), text)
        self.report.kept_twice += [page.title, copy.title]
