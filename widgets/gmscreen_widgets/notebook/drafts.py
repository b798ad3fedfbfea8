"""Text that is not saved yet, kept in the user's private folder so that it outlives the screen."""

import json
import shutil
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from gmscreen.home import drafts_folder
from gmscreen.rules.kernel import fold

TEXT, ABOUT = "page.md", "about.json"


class Draft(NamedTuple):
    title: str
    text: str
    base: str
    """The key of the text that was edited."""


class DraftFolder:
    """Each open editor has its own, so that two of them on one page overwrite nothing."""

    def __init__(self, campaign: Path, title: str) -> None:
        """The title is empty for a new page."""
        name = f"{campaign.resolve()}\n{fold(title)}"
        self._prefix = blake2b(name.encode(errors="replace"), digest_size=8).hexdigest()
        self._own: Path | None = None
        self._taken_over: Path | None = None

    def take_over(self) -> Draft | None:
        """The newest that an earlier editor left."""
        with suppress(OSError):
            files = sorted(drafts_folder().glob(f"{self._prefix}*/{TEXT}"), key=lambda path: -path.stat().st_mtime_ns)
            for path in files:
                with suppress(OSError, ValueError):
                    title, base = json.loads(path.with_name(ABOUT).read_bytes())
                    draft = Draft(title, path.read_text(encoding="utf-8", errors="replace"), base)
                    self._taken_over = path.parent
                    return draft
        return None

    def keep(self, draft: Draft) -> Path:
        """Returns the file that has its text."""
        if not self._own or not self._own.is_dir():
            self._own = Path(mkdtemp(prefix=self._prefix, dir=drafts_folder()))
        _replace(self._own / ABOUT, json.dumps([draft.title, draft.base]))
        _replace(self._own / TEXT, draft.text)
        self._remove(self._taken_over)
        self._taken_over = None
        return self._own / TEXT

    def discard(self) -> None:
        self._remove(self._own)
        self._remove(self._taken_over)

    def _remove(self, folder: Path | None) -> None:
        if folder:
            shutil.rmtree(folder, ignore_errors=True)


def _replace(path: Path, text: str) -> None:
    """Never half written, however the program ends."""
    new = path.with_suffix(".new")
    new.touch(0o600)
    new.write_text(text, encoding="utf-8", errors="replace")
    new.replace(path)
