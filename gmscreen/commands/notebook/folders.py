"""Reading the files of an import."""

import os
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from gmscreen.commands.files import decoded
from gmscreen.rules.kernel import Refusal, listed
from gmscreen.rules.kernel.text import clean, clean_lines
from gmscreen.rules.notebook.pages import LARGEST_PAGE, MOST_PAGES

LARGEST_IMPORT = 50_000_000
MARKDOWN = (".md", ".markdown")
ENDINGS = (*MARKDOWN, ".txt", ".csv", ".tsv", ".json")


class Contents(NamedTuple):
    folder: str
    is_one_file: bool
    files: dict[str, str]
    """By path within the folder, each one's text."""
    faults: list[str]


def read_contents(path: Path, progress: Callable[[int, int], None]) -> Contents:
    try:
        target = Path(os.path.realpath(path))
        if target.is_dir():
            return _read_folder(target, progress)
        if not target.is_file():
            raise Refusal(f"There is no file or folder {path}: check its name.")
        if path.suffix.lower() not in ENDINGS:
            raise Refusal(f"{path.name} cannot be imported: save it as {listed(ENDINGS, 'or')}.")
        return Contents(clean(str(target.parent)), True, {_plain(path.name): _read(target, path.name)}, [])
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", clean(name))


def _read_folder(folder: Path, progress: Callable[[int, int], None]) -> Contents:
    faults: list[str] = []
    paths, size = [], 0
    for path in _files_in(folder, faults):
        paths.append(path)
        if (own_size := path.stat().st_size) <= LARGEST_PAGE:
            size += own_size
        if len(paths) > MOST_PAGES:
            raise Refusal(f"An import has at most {MOST_PAGES:,} files, and {folder} has more: choose a part of it.")
        if size > LARGEST_IMPORT:
            limit = f"An import has at most {LARGEST_IMPORT // 1_000_000} MB"
            raise Refusal(f"{limit}, and {folder} has more: choose a part of it.")
    files = {}
    for done, path in enumerate(paths):
        progress(done, len(paths))
        name = _plain(path.relative_to(folder).as_posix())
        try:
            files[name] = _read(path, name)
        except Refusal as refusal:
            faults.append(str(refusal))
    if not files:
        raise Refusal(faults[0] if faults else f"{folder} has no file that ends in {listed(ENDINGS, 'or')}.")
    return Contents(clean(str(folder)), False, files, faults)


def _files_in(root: Path, faults: list[str]) -> Iterator[Path]:
    """Hidden folders, such as `.obsidian` and `.trash`, are passed over. No link is followed."""

    def note_fault(path: Path, cause: str) -> None:
        faults.append(clean(f"{path.relative_to(root).as_posix()} {cause}."))

    def note_error(error: OSError) -> None:
        note_fault(Path(error.filename), f"cannot be read: {error.strerror}")

    for folder, folders, names in os.walk(root, onerror=note_error):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "__MACOSX")
        wanted = sorted(name for name in names if not name.startswith(".") and name.lower().endswith(ENDINGS))
        for name in [*wanted, *folders]:
            path = Path(folder, name)
            if path.is_symlink() or (name in folders and Path(os.path.realpath(path)) != path):
                note_fault(path, "is a link, and is not followed")
                folders[:] = [each for each in folders if each != name]
            elif path.is_file():
                yield path


def _read(path: Path, name: str) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_PAGE + 1)
    except OSError as error:
        raise Refusal(f"{name} cannot be read: {error.strerror}.") from None
    if len(raw) > LARGEST_PAGE:
        raise Refusal(f"{name} is too large: a page has at most {LARGEST_PAGE // 1_000_000} MB.")
    text = decoded(raw)
    if text is None or "\0" in text:
        raise Refusal(f"{name} is not text: save it as UTF-8.")
    return clean_lines(text).replace("\N{NO-BREAK SPACE}", " ")
