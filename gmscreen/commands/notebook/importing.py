"""One import: reading its files, keeping them for a replay, and bringing each in."""

import json
from pathlib import PurePosixPath

from gmscreen.commands.files import typed_path
from gmscreen.rules.kernel import Game, Refusal
from gmscreen.rules.kernel.ruling import Step
from gmscreen.rules.notebook.pages import Source, faults_in, require_room
from gmscreen.rules.notebook.reading.outline import outline_of
from gmscreen.rules.notebook.tables.pasted import without_fences

from .conversion import as_markdown
from .folders import MARKDOWN, Contents, read_contents
from .page_files import PageFiles, title_for
from .report import Report, fault_in
from .sheets import import_sheet, sheet_in
from .subjects import Note, make_subjects


def import_path(game: Game, typed: str) -> None:
    def first_half(done: int, total: int) -> None:
        game.progress(done, 2 * total)

    contents = _recorded(game, typed) or read_contents(typed_path(typed), first_half)
    _record(game, typed, contents)
    import_contents(game, contents)


def import_contents(game: Game, contents: Contents) -> None:
    """In a folder, what cannot be read is named and the rest comes in. One file alone is refused instead."""
    report, first_part = Report(), len(game.parts)
    report.faults += contents.faults
    pages = PageFiles(game, report, list(contents.files))
    notes: list[Note] = []
    for done, (path, text) in enumerate(contents.files.items(), len(contents.files) + 1):
        try:
            notes += _import_file(game, contents, path, text, pages)
        except Refusal as refusal:
            if contents.is_one_file:
                raise Refusal(fault_in(path, refusal)) from None
            report.faults.append(fault_in(path, refusal))
        game.progress(done, 2 * len(contents.files))
    require_room(game)
    make_subjects(game, notes, report)
    said_meanwhile = game.parts[first_part:]
    del game.parts[first_part:]
    report.tell(game, next(iter(contents.files)) if contents.is_one_file else PurePosixPath(contents.folder).name)
    game.parts += said_meanwhile


def _import_file(game: Game, contents: Contents, path: str, text: str, pages: PageFiles) -> list[Note]:
    title, ending = title_for(path), PurePosixPath(path).suffix.lower()
    if ending in (".csv", ".tsv", ".json") or (ending == ".txt" and text.startswith("```")):
        text = without_fences(text)
    if not text.strip():
        if contents.is_one_file:
            raise Refusal("the file is empty.")
        return []
    if ending in (".csv", ".tsv", ".txt") and (sheet := sheet_in(game, title, text)):
        import_sheet(game, sheet, Source(folder=contents.folder, path=path, text_key=_key(game, text)), pages.report)
        return []
    if ending not in MARKDOWN:
        text = as_markdown(title, ending, text)
    faults = faults_in(title, text)
    tables = outline_of(title, text).tables
    if contents.is_one_file and tables and all(table.fault for table in tables):
        raise faults[-len(tables)]
    pages.report.faults += (fault_in(path, fault) for fault in faults)
    note = pages.bring_in(Source(folder=contents.folder, path=path, text_key=_key(game, text)), text)
    return [note] if note else []


def _key(game: Game, text: str) -> str:
    return game.campaign.texts.keep(text)


def _step(typed: str) -> Step:
    return Step("answer", "the files as they were", typed, 0, "", "screen")


def _record(game: Game, typed: str, contents: Contents) -> None:
    """The ruling holds the key of a list of the texts' keys, so that a replay needs no file."""
    listing = contents._replace(files={path: _key(game, text) for path, text in contents.files.items()})
    game.inputs.steps.append(_step(typed)._replace(value=_key(game, json.dumps(listing))))


def _recorded(game: Game, typed: str) -> Contents | None:
    """An import that stopped to ask something has its step, but has saved no text yet."""
    step, texts = game.inputs.replayed(_step(typed)), game.campaign.texts
    if not step or not texts.has(str(step.value)):
        return None
    listing = Contents(*json.loads(texts.read(str(step.value))))
    return listing._replace(files={path: texts.read(key) for path, key in listing.files.items()})
