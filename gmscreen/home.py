"""What gmscreen keeps for its user outside any campaign, all of it private."""

import getpass
import os
import time
import traceback
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from platformdirs import user_data_path, user_state_path

from gmscreen.rules.kernel.text import clean

MOST_RECENT = 9


def account() -> str:
    """The name under which this user rules."""
    try:
        return clean(getpass.getuser())
    except (KeyError, OSError):  # A container may run under a number that has no name.
        return "gm"


def _private(name: str, mode: str) -> TextIO:
    folder = user_state_path("gmscreen")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    file: TextIO = open(  # type: ignore[assignment]  # noqa: SIM115
        folder / name, mode, encoding="utf-8", errors="surrogateescape", opener=lambda p, f: os.open(p, f, 0o600)
    )
    return file


def campaigns_folder() -> Path:
    folder = user_data_path("gmscreen")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def recent() -> list[Path]:
    """The campaigns last opened on the screen that are still there, newest first."""
    with suppress(OSError), _private("recent.txt", "r") as file:
        return [Path(line) for line in file.read().splitlines() if os.path.isfile(line)]  # noqa: PTH113
    return []


def remember(path: Path) -> None:
    paths = list(dict.fromkeys([path.resolve(), *recent()]))[:MOST_RECENT]
    with suppress(OSError), _private("recent.txt", "w") as file:
        file.writelines(f"{each}\n" for each in paths)


def log_bug(doing: str) -> str:
    """Write down the exception being handled. Returns a sentence that says where."""
    try:
        with _private("errors.log", "a") as file:
            file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {doing[:200]!r}\n{traceback.format_exc()}\n")
            return f"Details are in {file.name}."
    except OSError as error:
        return f"The details could not be written down: {error.strerror}."
