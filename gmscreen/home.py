"""What gmscreen keeps for its user outside any campaign, all of it private."""

import getpass
import json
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
    except (KeyError, OSError, ImportError):  # A container may run under a number that has no name.
        return "gm"


def _state_folder() -> Path:
    folder = user_state_path("gmscreen", appauthor=False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def _private(name: str, mode: str) -> TextIO:
    folder = _state_folder()
    file: TextIO = open(  # type: ignore[assignment]  # noqa: SIM115
        folder / name, mode, encoding="utf-8", errors="surrogateescape", opener=lambda p, f: os.open(p, f, 0o600)
    )
    return file


def campaigns_folder() -> Path:
    folder = user_data_path("gmscreen", appauthor=False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def drafts_folder() -> Path:
    folder = _state_folder() / "drafts"
    folder.mkdir(mode=0o700, exist_ok=True)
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


def last_place(campaign: Path) -> tuple[str, str]:
    """The pane that was open when a campaign was left, and the key of its selected row."""
    with suppress(OSError, ValueError, LookupError, TypeError), _private("places.json", "r") as file:
        pane, selected = json.load(file)[str(campaign.resolve())]
        return str(pane), str(selected)
    return "", ""


def remember_place(campaign: Path, pane: str, selected: str) -> None:
    """It is kept for as long as the campaign is among the recent ones."""
    places = {str(path): last_place(path) for path in recent()}
    places[str(campaign.resolve())] = pane, selected
    with suppress(OSError), _private("places.json", "w") as file:
        json.dump(places, file)


def log_bug(doing: str) -> str:
    """Write down the exception being handled. Returns a sentence that says where."""
    try:
        with _private("errors.log", "a") as file:
            file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {doing[:200]!r}\n{traceback.format_exc()}\n")
            return f"Details are in {file.name}."
    except OSError as error:
        return f"The details could not be written down: {error.strerror}."
