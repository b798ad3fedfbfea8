"""Importing notes: a path, a preview of what it would make, and then the import."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from gmscreen.campaign import Campaign, Reply
from gmscreen.commands.files import typed_path
from gmscreen.rules.kernel import Refusal, quoted
from gmscreen.rules.kernel.dice.inputs import Progress, RunOptions
from gmscreen.views.lines import Line, line, wrapped
from gmscreen_widgets.controls.buttons import Button, key_button, key_hint
from gmscreen_widgets.controls.text_field import TextField
from gmscreen_widgets.dialogs.dialog import Dialog

if TYPE_CHECKING:
    from gmscreen_widgets.actions.controller import Controller

AROUND_THE_REPORT = 7
MOST_FAULTS = 500
ABOUT = (
    "A folder of Markdown or an Obsidian vault, a file of random tables, or a party or a stock list as CSV. "
    "Type its path, or drag it here. You will see what it makes before anything changes."
)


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
        self.previewed: str | None = None
        """The path whose preview is on show."""

    def compose_body(self) -> ComposeResult:
        yield self.path
        yield VerticalScroll(self.report, can_focus=False)

    def on_mount(self) -> None:
        self._show([line((ABOUT, "dim"))])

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

    def on_input_changed(self) -> None:
        self.show_keys()

    def _show(self, lines: Sequence[Line]) -> None:
        self.report.update(self.content(*(part for each in lines for part in wrapped(each, self.inner_width - 1))))
        self.show_keys()

    def action_scroll_report(self, step: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=step, animate=False)

    def action_go_on(self) -> None:
        if not self.path.value.strip():
            return
        try:
            command = f"import {quoted(str(typed_path(self.path.value)))}"
        except Refusal as refusal:
            self._show([line((str(refusal), "bad"))])
            return
        if self._is_previewed:
            self.close_and(partial(self.controller.rulings.run, command))
        else:
            self.host.do(partial(self._read, command))

    def _read(self, command: str) -> None:
        def rehearse(campaign: Campaign, progress: Progress) -> Reply:
            return campaign.rehearse(command, RunOptions(progress=progress))

        self.controller.do_long("Reading the notes", rehearse, partial(self._show_reply, self.path.value))

    def _show_reply(self, path: str, reply: Reply) -> None:
        if reply.error:
            self._show([line((reply.error, "bad"))])
        else:
            self.previewed = path
            self._show(self._preview(reply))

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
