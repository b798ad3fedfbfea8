"""The notebook as a folder of Markdown files, which `import` reads back."""

from pathlib import Path

from gmscreen.commands.notebook.page_files import NOT_IN_FILE_NAMES
from gmscreen.commands.notebook.subjects import exported_text
from gmscreen.rules.kernel import Game, Refusal
from gmscreen.rules.notebook.pages import Page

LONGEST_FILE_NAME = 230
"""In bytes, before its ending."""


def write_notebook(game: Game, folder: Path) -> int:
    """Into a folder that is new or empty. The files hold secrets, so they are their owner's alone. Returns how many."""
    pages = [page for page in game.all(Page) if page.text_key]
    texts = []
    for done, page in enumerate(pages):
        game.progress(done, len(pages))
        texts.append(exported_text(game, page))
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise Refusal(f"{folder} is there already, and is left alone: choose a new or an empty folder.")
        folder.mkdir(0o700, parents=True, exist_ok=True)
        for number, (page, text) in enumerate(zip(pages, texts, strict=True), 1):
            path = folder / f"{_file_name(page.title, number)}.md"
            path.touch(0o600, exist_ok=False)
            path.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        raise Refusal(f"{error.filename or folder} cannot be written: {error.strerror}.") from None
    return len(pages)


def _file_name(title: str, number: int) -> str:
    """A dot is only in the way at the start, where it would hide the file."""
    name = ""
    for character in title:
        is_barred = character in NOT_IN_FILE_NAMES and not (character == "." and name)
        name += f"%{ord(character):02X}" if is_barred else character
    if len(name.encode()) > LONGEST_FILE_NAME:
        return f"{name.encode()[:LONGEST_FILE_NAME].decode(errors='ignore')} {number}"
    return name
