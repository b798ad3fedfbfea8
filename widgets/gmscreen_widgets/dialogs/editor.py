"""Writing a longer text, in Textual's own editor."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static, TextArea

from gmscreen.commands.parsing.writing import typed
from gmscreen.rules.kernel.text import clean
from gmscreen.views.lines import line
from gmscreen.views.rows import Action
from gmscreen_widgets.controls.buttons import Button, key_button

from .dialog import Dialog

if TYPE_CHECKING:
    from gmscreen_widgets.actions.controller import Controller


class Editor(TextArea):
    """Pasted text keeps its line breaks, and loses whatever else a terminal would obey."""

    def __init__(self, text: str) -> None:
        super().__init__(text, compact=True, highlight_cursor_line=False)
        self.cursor_blink = False

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
        event.stop()
        edit = self.replace("\n".join(map(clean, event.text.splitlines())), *self.selection)
        self.move_cursor(edit.end_location)


class EditorDialog(Dialog):
    """A subclass says what Enter does with the text."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", priority=True)]
    SUBMITS: ClassVar[str] = "save"

    def __init__(self, controller: "Controller", heading: str, text: str, error: str = "") -> None:
        super().__init__(controller, heading)
        self.rulings, self.error = controller.rulings, error
        self.editor, self.outcome = Editor(text), Static(classes="outcome")

    def compose_body(self) -> ComposeResult:
        yield self.editor
        yield self.outcome

    def on_mount(self) -> None:
        self.show_error(self.error)

    def show_error(self, error: str) -> None:
        self.outcome.update(self.content(line((error, "bad"))))

    def keys(self) -> Iterator[Button]:
        yield key_button("enter", self.SUBMITS)

    def action_submit(self) -> None:
        self.host.do(self.submit)

    def submit(self) -> None:
        raise NotImplementedError


class TextEditor(EditorDialog):
    """For a value that is a paragraph, such as someone's notes."""

    def __init__(self, controller: "Controller", heading: str, action: Action) -> None:
        super().__init__(controller, heading, action.value)
        self.begun = action.line

    def on_mount(self) -> None:
        self.editor.move_cursor(self.editor.document.end)

    def submit(self) -> None:
        if refused := self.rulings.run_from_dialog(self.begun + typed(clean(self.editor.text).strip())):
            self.show_error(refused.error)
        else:
            self.action_close()
