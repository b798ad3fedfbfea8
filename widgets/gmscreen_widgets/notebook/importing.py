"""Importing notes: a path, a preview of what it would make, and then the import, both off the screen's own thread."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from threading import Event, Thread
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from gmscreen.campaign import Campaign, Reply
from gmscreen.commands.files import typed_path
from gmscreen.rules.kernel import Refusal, quoted
from gmscreen.rules.kernel.dice.inputs import RunOptions
from gmscreen.views.lines import Line, bar, line, wrapped
from gmscreen_widgets.base_app import explained
from gmscreen_widgets.buttons import Button, ButtonRow, key_button, key_hint, one_row
from gmscreen_widgets.dialogs.dialog import Dialog
from gmscreen_widgets.text_field import TextField

if TYPE_CHECKING:
    from gmscreen_widgets.controller import Controller

LOOK_SECONDS = 0.05
AROUND_THE_REPORT = 7
MOST_FAULTS = 500
ABOUT = (
    "A folder of Markdown or an Obsidian vault, a file of random tables, or a party or a stock list as CSV. "
    "Type its path, or drag it here. You will see what it makes before anything changes."
)


class Job(Thread):
    """One command, on a connection of its own."""

    def __init__(self, campaign: Path, command: str, *, saves: bool) -> None:
        super().__init__(name="import", daemon=True)
        self.campaign = campaign
        self.command = command
        self.saves = saves
        self.cancelled = Event()
        self.done, self.total = 0, 1
        self.reply = Reply()

    def run(self) -> None:
        options = RunOptions(progress=self._progress)
        try:
            with closing(Campaign.open(self.campaign)) as campaign:
                perform = campaign.run if self.saves else campaign.rehearse
                self.reply = perform(self.command, options)
        except Exception as error:
            self.reply = Reply(error=explained(error))

    def _progress(self, done: int, total: int) -> None:
        if self.cancelled.is_set():
            raise Refusal("Cancelled: nothing was imported.")
        self.done, self.total = done, max(1, total)


class ImportDialog(Dialog):
    WIDEST = 100
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "go_on", priority=True),
        Binding("down", "scroll_report(1)", priority=True),
        Binding("up", "scroll_report(-1)", priority=True),
    ]
    DEFAULT_CSS = """
    ImportDialog #path { margin: 1 1 0 1; }
    ImportDialog VerticalScroll { height: auto; margin: 1 1 0 1; }
    """

    def __init__(self, controller: "Controller") -> None:
        super().__init__(controller, "Import notes")
        self.controller = controller
        self.path = TextField(placeholder="The path of a folder or a file", id="path")
        self.report = Static()
        self.job: Job | None = None
        self.previewed: str | None = None
        """The path whose preview is on show."""

    def compose_body(self) -> ComposeResult:
        yield self.path
        yield VerticalScroll(self.report, can_focus=False)

    def on_mount(self) -> None:
        self._show([line((ABOUT, "dim"))])
        self.set_interval(LOOK_SECONDS, self._look_at_the_job)

    def fit(self) -> None:
        super().fit()
        self.query_one(VerticalScroll).styles.max_height = max(1, self.app.size.height - AROUND_THE_REPORT)

    @property
    def _is_previewed(self) -> bool:
        return self.previewed == self.path.value

    def keys(self) -> Iterator[Button]:
        if self._is_previewed:
            yield key_button("enter", "import it")
            yield key_hint("↑↓", "scroll")
        else:
            yield key_button("enter", "preview")

    def key_rows(self) -> list[ButtonRow]:
        if self.job:
            return [one_row([], self.inner_width, [key_button("escape", "cancel")])]
        return super().key_rows()

    def on_input_changed(self) -> None:
        self.show_keys()

    def _show(self, lines: Sequence[Line]) -> None:
        self.report.update(self.content(*(part for each in lines for part in wrapped(each, self.inner_width - 1))))
        self.show_keys()

    def action_scroll_report(self, step: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=step, animate=False)

    def action_go_on(self) -> None:
        if self.job or not self.path.value.strip():
            return
        try:
            command = f"import {quoted(str(typed_path(self.path.value)))}"
        except Refusal as refusal:
            self._show([line((str(refusal), "bad"))])
            return
        self.job = Job(self.controller.campaign.path, command, saves=self._is_previewed)
        self.previewed = self.path.value
        self.path.disabled = True
        self.job.start()
        self._show_progress(self.job)

    def action_close(self) -> None:
        if self.job:
            self.job.cancelled.set()
        else:
            super().action_close()

    def on_unmount(self) -> None:
        if self.job:
            self.job.cancelled.set()

    def _show_progress(self, job: Job) -> None:
        doing = "Importing" if job.saves else "Reading"
        share = f" {100 * job.done // job.total}%"
        self._show([line(f"{doing}  ", bar(job.done, job.total, max(10, self.inner_width - 20)), share)])

    def _look_at_the_job(self) -> None:
        if not self.job or not self.is_active:
            return
        if self.job.is_alive():
            self._show_progress(self.job)
            return
        job, self.job = self.job, None
        self.path.disabled = False
        self.set_focus(self.path)
        if job.reply.error:
            self.previewed = None
            self._show([line((job.reply.error, "bad"))])
        elif job.saves:
            self.close_and(self.controller.poll)
        else:
            self._show(self._preview(job.reply))

    def _preview(self, reply: Reply) -> list[Line]:
        """With every fault, of which the reply's own sentences have only the first few."""
        faults = reply.value["faults"]
        lines = [line(("Nothing has changed yet.", "dim"))]
        for part in reply.parts:
            headline = part.headline(self.controller.campaign.game().name_of)
            if headline in faults[:1]:
                break
            lines.append(line((headline, "strong" if part is reply.parts[0] else part.tone)))
        if faults:
            lines += [(), line((f"Cannot be read: {len(faults)}", "strong"))]
        return [*lines, *(line(("✗ ", "bad"), fault) for fault in faults[:MOST_FAULTS])]
