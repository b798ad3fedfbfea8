"""The foot of the screen: the latest ruling, any complaint, the open question, and the key bar."""

from typing import TYPE_CHECKING

from rich.cells import cell_len
from textual.app import ComposeResult

from gmscreen.rules.kernel import counted
from gmscreen.views.latest_ruling import USUAL_LINES, Latest, ruling_lines
from gmscreen.views.lines import Line, cell, line
from gmscreen.views.recap import last_time, still_open
from gmscreen_widgets.cards.pane_state import PaneState
from gmscreen_widgets.controls.box import Box
from gmscreen_widgets.controls.buttons import (
    Button,
    ButtonRow,
    Buttons,
    flow,
    key_button,
    one_row,
    text_rows,
    width_of_row,
)
from gmscreen_widgets.controls.lines import Lines
from gmscreen_widgets.controls.text_field import TextField
from gmscreen_widgets.questions.command_line import CommandLine
from gmscreen_widgets.questions.text import TextQuestion
from gmscreen_widgets.settings.keys import FORCE

from .key_bar import KeyBar, commonest_keys

if TYPE_CHECKING:
    from gmscreen_widgets.actions.controller import Controller

MOST_COMPLAINT_ROWS = 3
ROOM_TO_TYPE = 24
WAITING = "Waiting for another program to let go of the file."


class Foot(Box):
    """The cards end above the latest ruling. A question pushes that up, over them, so that no card has to move."""

    def __init__(self, controller: "Controller") -> None:
        super().__init__()
        self.controller, self.rulings, self.campaign = controller, controller.rulings, controller.campaign
        self.latest, self.question, self.key_bar = Lines(), Buttons(), KeyBar()
        self.prompt, self.input = Lines(), TextField()
        self.input.select_on_focus = False
        self.entry = Box(self.prompt, self.input, id="entry")
        self._opened_at = self.campaign.position.revision
        self._folded: object = None
        """The ruling that the GM has folded."""
        self._typing: TextQuestion | None = None
        self._shown_text = ""
        self._lines: tuple[object, list[Line]] = (None, [])
        self._usual_height = USUAL_LINES + 1

    def compose(self) -> ComposeResult:
        yield self.latest
        yield self.question
        yield self.entry
        yield self.key_bar

    # The latest ruling

    @property
    def _ruling(self) -> object:
        return self.campaign.position.revision, self.rulings.reply

    def fold(self) -> None:
        """Put most of a long ruling away until the next one, or bring it back."""
        self._folded = None if self._folded == self._ruling else self._ruling

    def usual_height(self, width: int, height: int) -> int:
        """Without a question, or what a stopped command has said so far."""
        if not (self.rulings.reply and self.rulings.reply.need):
            self._usual_height = len(self._ruling_lines(width, height)) + 1
        return self._usual_height

    def _ruling_lines(self, width: int, height: int) -> list[Line]:
        most = USUAL_LINES if self._folded == self._ruling else max(4, height // 4)
        stamp = self.campaign.edition, self.rulings.reply, width, most
        if self._lines[0] != stamp:
            game = self.campaign.game()
            lines = ruling_lines(game, self._latest(), width - 1, most)
            if self._just_opened() and most > USUAL_LINES:
                recap = last_time(game, width - 3), still_open(game, width - 3)
                lines = [*(line("  ", each) for each in recap if each), *lines]
            self._lines = stamp, lines
        return self._lines[1]

    def _just_opened(self) -> bool:
        return not self.rulings.reply and self.campaign.position.revision == self._opened_at

    def _latest(self) -> Latest:
        reply = self.rulings.reply
        if reply and reply.parts:
            return Latest(reply.parts, waits=bool(reply.need))
        for ruling in self.campaign.rulings(1):
            return Latest(ruling.parts, by="" if ruling.who == self.campaign.who else ruling.who)
        return Latest(())

    # All of it

    def show(self, panes: PaneState, width: int, height: int) -> None:
        question, connection, room = self.rulings.question, self.controller.connection, width - 2
        asked = self._complaint(room)
        if connection.stuck:
            asked.append([Button(line((WAITING, "warn")))])
            held = Button(line(f"{counted(len(connection.held), 'key')} kept for then."))
            keys = one_row([held] if connection.held else [], room, [key_button("escape", "gives up")])
        elif question:
            asked += question.rows(room)
            keys = question.key_bar(room)
        else:
            keys = commonest_keys(panes, room)
        self.latest.show(self._ruling_lines(width, height))
        self.question.show_buttons(asked)
        self._show_entry(question if isinstance(question, TextQuestion) else None, width)
        self.key_bar.show_buttons([keys])

    def show_fault(self, message: str, width: int) -> None:
        question = self.rulings.question
        self.question.show_buttons(text_rows(line((message, "bad")), width - 2))
        self._show_entry(question if isinstance(question, TextQuestion) else None, width)

    def _complaint(self, width: int) -> list[ButtonRow]:
        question, refused = self.rulings.question, self.rulings.refused
        if not refused:
            error = self.controller.error or (question and question.error) or self.controller.connection.trouble
            return text_rows(line((error, "bad"), (self.controller.notice, "good")), width)[:MOST_COMPLAINT_ROWS]
        ways = []
        if refused.forceable:
            ways.append(key_button(FORCE, "overrules"))
        if not question:
            ways.append(key_button(self.controller.keymap.key_for("command"), "edits it"))
        rows = text_rows(line((refused.forceable or refused.error, "bad")), width)[:MOST_COMPLAINT_ROWS]
        if width_of_row([*rows[-1], *ways]) + 2 * len(ways) <= width:
            return [*rows[:-1], *flow([*rows[-1], *ways], width)]
        return [*rows, *flow(ways, width)]

    def _show_entry(self, question: TextQuestion | None, width: int) -> None:
        is_new, self._typing = question is not self._typing, question
        if is_new:
            self.entry.display = question is not None
        if question is None:
            return
        prompt = _prompt(question, width)
        self.prompt.styles.width = cell_len(prompt[0][0])
        self.prompt.show([prompt])
        self.input.listed = question.listed
        self.input.takes_lines = not isinstance(question, CommandLine)
        if is_new or question.text != self._shown_text:
            if self.input.value != question.text:
                self.input.value = question.text
                self.input.cursor_position = len(question.text)
            if is_new and question.selects_text:
                self.input.select_all()
        self._shown_text = question.text


def _prompt(question: TextQuestion, width: int) -> Line:
    if isinstance(question, CommandLine):
        return line((" :", "key"))
    text, room = question.prompt, max(width // 3, width - 2 - ROOM_TO_TYPE)
    if cell_len(text) > room:  # A prompt begins with its verb and ends with its question, so the middle gives way.
        verb = f"{text.partition(' ')[0]} "
        text = verb + cell(text[::-1], max(2, room - cell_len(verb)))[0][::-1]
    return line((f" {text} ", "strong"))
