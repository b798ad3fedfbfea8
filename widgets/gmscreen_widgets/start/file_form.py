"""Asking for a campaign file, or for a save."""

from collections.abc import Callable
from pathlib import Path

from gmscreen.commands.files import typed_path
from gmscreen_widgets.dialogs.dialog import Host
from gmscreen_widgets.dialogs.fields import Field
from gmscreen_widgets.dialogs.form import Form


class FileForm(Form):
    SUBMITS = "open"

    def __init__(self, host: Host, heading: str, summary: str, read: Callable[[Path], None]) -> None:
        self.file, self.read = Field("File", placeholder="type its path, or drag it here", required=True), read
        super().__init__(host, heading, [self.file], summary)

    def submit(self) -> None:
        self.read(typed_path(self.file.value))
