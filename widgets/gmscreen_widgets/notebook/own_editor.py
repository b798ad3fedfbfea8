"""Lending the terminal to the GM's own editor."""

import os
import shlex
import signal
import subprocess
from pathlib import Path

from textual.app import App, SuspendNotSupported

from gmscreen.rules.kernel import Refusal


def edit_file(app: App[object], path: Path) -> bool:
    """Whether the editor ended well."""
    command = os.environ.get("VISUAL") or os.environ.get("EDITOR", "")
    try:
        words = shlex.split(command, posix=os.name != "nt")
    except ValueError as error:
        raise Refusal(f"$EDITOR cannot be read: {error}.") from None
    if not words:
        raise Refusal("No editor is set. Set $EDITOR to yours, such as nano, and start gmscreen again.")
    try:
        with app.suspend():
            outcome = _run([*words, str(path)])
    except SuspendNotSupported:
        raise Refusal("This terminal cannot be lent to another editor.") from None
    if isinstance(outcome, OSError):
        raise Refusal(f"Your editor, {words[0]}, cannot be started: {outcome.strerror}.")
    return outcome == 0


def _run(words: list[str]) -> int | OSError:
    """It raises nothing, since Textual would not take the terminal back. Ctrl+C is for the editor alone."""
    before = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        return subprocess.call(words)
    except OSError as error:
        return error
    finally:
        signal.signal(signal.SIGINT, before)
