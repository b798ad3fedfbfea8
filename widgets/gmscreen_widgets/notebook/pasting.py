"""Text that is pasted in the World pane, shown as the page or the random table that it will make."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from textual.binding import Binding, BindingType

from gmscreen.rules.kernel import Refusal, counted
from gmscreen.rules.kernel.text import clean_lines
from gmscreen.rules.notebook.reading.blocks import blocks_of
from gmscreen.rules.notebook.tables.pasted import table_from_paste, tables_in_text
from gmscreen.views.lines import line
from gmscreen_widgets.controls.buttons import Button, key_button

from .drafts import Draft
from .page_editor import PageEditor

if TYPE_CHECKING:
    from gmscreen_widgets.actions.controller import Controller

LONGEST_RESULT = 60
"""Characters. Lines that are longer than this on average, and have no bullet or roll, are prose."""


def looks_like_a_table(text: str) -> bool:
    """A list or a table, under at most one heading."""
    blocks = blocks_of(text)
    kinds = [block.kind for block in blocks]
    if "thread" in kinds or "commands" in kinds or kinds.count("heading") > 1:
        return False
    body = [block for block in blocks if block.kind != "heading"]
    prose = [block for block in body if block.kind == "paragraph" and not block.level]
    if len(prose) < len(body):
        return not prose
    lines = [each for each in text.splitlines() if each.strip() and not each.startswith("#")]
    if len(lines) < 2:
        return False
    if tables_in_text(text, "Table"):
        return True
    are_sentences = len(prose) > 1 and all(each.rstrip()[-1] in '.!?"”' for each in lines)
    return not are_sentences and sum(map(len, lines)) <= LONGEST_RESULT * len(lines)


class PastedPage(PageEditor):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+t", "switch", priority=True)]

    def __init__(self, controller: "Controller", text: str) -> None:
        self.pasted = clean_lines(text)
        """The text as it was before it was made a table."""
        self.is_a_table = False
        super().__init__(controller)
        self.heading = "Pasted: nothing is saved yet"

    def first_text(self) -> Draft:
        heading = re.match(r"\s*#+ +(.+)", self.pasted)
        text = self.pasted
        self.message = line(("This will be a page.", "good"))
        try:
            if looks_like_a_table(self.pasted):
                text = self._as_a_table()
        except Refusal as refusal:
            self.message = line((f"Not a random table yet. {refusal} Mend it and press Ctrl+T.", "bad"))
        return Draft(heading[1].strip() if heading else "", text, "")

    def _as_a_table(self) -> str:
        """Without a heading, so that it takes the page's title."""
        table = table_from_paste(self.pasted)
        self.is_a_table = True
        results = counted(len(table.results), "result")
        self.message = line((f"This will be a random table: {results}, on {table.dice}.", "good"))
        return table.markdown().partition("\n\n")[2]

    def keys(self) -> Iterator[Button]:
        first, *others = super().keys()
        yield first
        yield key_button("ctrl+t", "a page instead" if self.is_a_table else "a table instead")
        yield from others

    def on_input_submitted(self) -> None:
        self.action_save()

    def action_switch(self) -> None:
        self.attempt(self._switch)

    def _switch(self) -> None:
        if self.is_a_table:
            self.is_a_table = False
            self.message = line(("This will be a page.", "good"))
            self.replace_text(self.pasted)
        else:
            self.pasted = self.editor.text
            self.replace_text(self._as_a_table())
        self.show_keys()
