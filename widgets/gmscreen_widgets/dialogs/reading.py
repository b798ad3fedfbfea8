"""More to read than the foot of the screen can hold: a long answer, or the preview of an amend."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widget import Widget
from textual.widgets import Static

from gmscreen.rules.kernel.ruling import Part
from gmscreen.views.kit import said
from gmscreen.views.lines import line
from gmscreen_widgets.base_app import key_of
from gmscreen_widgets.controls.buttons import Button, ButtonRow, key_hint, text_rows
from gmscreen_widgets.questions.choice import Choice
from gmscreen_widgets.settings.keys import CANCEL

from .dialog import Dialog

if TYPE_CHECKING:
    from gmscreen_widgets.actions.controller import Controller

AROUND_THE_TEXT = 3
SCROLLING = ("up", "down", "pageup", "pagedown", "home", "end")


class Reading(Dialog):
    """Any key that does not scroll closes it, and does what it would have done."""

    WIDEST = 118
    only_closes = "enter"

    def text(self) -> Widget:
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        yield VerticalScroll(self.text(), id="reading")

    @property
    def room_to_read(self) -> int:
        return max(1, self.app.size.height - AROUND_THE_TEXT - len(self.key_bar.rows))

    def show_keys(self) -> None:
        self.key_bar.show_buttons(self.key_rows())
        self.query_one("#reading").styles.max_height = self.room_to_read

    def keys(self) -> Iterator[Button]:
        yield key_hint("↑↓", "scroll")
        yield key_hint("Any other key", "does what it always does")

    def on_key(self, event: events.Key) -> None:
        key = key_of(event)
        if key not in (*SCROLLING, *CANCEL):
            event.stop()
            self.take(key)

    def take(self, key: str) -> None:
        self.action_close()
        if key != self.only_closes:
            self.press(key)


class Answer(Reading):
    def __init__(self, controller: "Controller", heading: str, parts: Sequence[Part]) -> None:
        super().__init__(controller, heading)
        game = controller.campaign.game()
        self.paragraphs = [said(game, [part]) for part in parts]

    def text(self) -> Widget:
        return Static(self.content(*self.paragraphs))


class Preview(Answer):
    def __init__(self, controller: "Controller", choice: Choice, parts: Sequence[Part]) -> None:
        super().__init__(controller, "Preview: nothing has changed yet", parts)
        self.choice = choice
        choice.picked = partial(self._picked, choice.picked)

    def _picked(self, go_on: Callable[[list[str]], None], words: list[str]) -> None:
        self.action_close()
        go_on(words)

    def key_rows(self) -> list[ButtonRow]:
        width = self.inner_width
        complaint = text_rows(line((self.choice.error, "bad")), width)
        return [*complaint, *self.choice.rows(width), self.choice.key_bar(width)]

    def take(self, key: str) -> None:
        self.host.do(partial(self.choice.key, key))
        if self.is_active:
            self.show_keys()
