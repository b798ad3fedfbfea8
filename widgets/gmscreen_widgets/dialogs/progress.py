"""How far a long job has come. The controller takes its keys: Esc cancels it, and the others wait their turn."""

import time
from collections.abc import Callable
from typing import Any

from textual.app import ComposeResult
from textual.widgets import Static

from gmscreen.views.lines import Line, bar, line
from gmscreen_widgets.actions.jobs import Job
from gmscreen_widgets.controls.buttons import ButtonRow, key_button, one_row

from .dialog import Dialog, Host

LOOK_SECONDS = 0.1
BESIDE_THE_BAR = 14


class ProgressDialog(Dialog):
    DEFAULT_CSS = "ProgressDialog Static { margin: 1 1 0 1; }"

    def __init__(self, host: Host, job: Job[Any], finish: Callable[[], None]) -> None:
        super().__init__(host, job.heading)
        self.job, self.finish = job, finish
        self.gauge = Static()
        self._began = time.monotonic()

    def compose_body(self) -> ComposeResult:
        yield self.gauge

    def key_rows(self) -> list[ButtonRow]:
        return [one_row([], self.inner_width, [key_button("escape", "cancel, and change nothing")])]

    def on_mount(self) -> None:
        self.gauge.update(self.content(self._progress()))
        self.set_interval(LOOK_SECONDS, self._look)
        self.call_after_refresh(self.job.start)

    def on_unmount(self) -> None:
        self.job.cancelled.set()

    def action_close(self) -> None:
        """Only the job's end closes it."""

    def _look(self) -> None:
        if not self.is_active:
            return
        self.job.seen = True
        if self.job.outcome.done():
            self.dismiss()
            self.finish()
        else:
            self.gauge.update(self.content(self._progress()), layout=False)

    def _progress(self) -> Line:
        seconds = line((f"  {time.monotonic() - self._began:.0f} s", "dim"))
        if self.job.cancelled.is_set():
            return line("Cancelling…")
        if self.job.share is None:
            return line("Working…", seconds)
        percent = int(100 * self.job.share)
        return line(bar(percent, 100, self.inner_width - BESIDE_THE_BAR), f" {percent}%", seconds)
