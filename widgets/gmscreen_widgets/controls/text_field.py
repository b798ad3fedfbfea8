"""Textual's one-line text field, as every question and form has it."""

from textual import events
from textual.geometry import Size
from textual.reactive import Reactive
from textual.widgets import Input

from gmscreen.commands.parsing.parser import LONGEST_COMMAND
from gmscreen.rules.kernel import quoted
from gmscreen.rules.kernel.text import clean


class TextField(Input):
    """The stock field keeps only the first line of a paste. This one keeps them all, and no control character."""

    virtual_size = Reactive(Size(0, 0), layout=False)
    """Its width is fixed, so a typed character need not lay the screen out again."""

    def __init__(self, value: str = "", placeholder: str = "", *, listed: bool = False, id: str | None = None) -> None:
        super().__init__(clean(value), placeholder, compact=True, id=id)
        self.cursor_blink = False
        self.listed = listed
        """Whether pasted lines are the items of a list."""
        self.takes_lines = True
        """False to leave a paste of several lines to the screen."""

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
        lines = [clean(each).strip() for each in event.text.splitlines() if each.strip()]
        if len(lines) > 1 and not self.takes_lines:
            return
        event.stop()
        if len(lines) <= 1:
            text = clean(event.text.strip("\r\n"))
        elif self.listed:
            text = ", ".join(quoted(item) if "," in item else item for item in (each.lstrip("-*• ") for each in lines))
        else:
            text = " ".join(lines)
        self.replace(text[: LONGEST_COMMAND + 1], *self.selection)
