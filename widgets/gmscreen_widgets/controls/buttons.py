"""Lines whose pieces can be clicked: tabs, keys and choices."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from textual import events
from textual.message import Message

from gmscreen.views.key_names import key_name
from gmscreen.views.lines import Line, line, width_of, wrapped

from .lines import Lines


class Button(NamedTuple):
    spans: Line
    does: str | Callable[[], None] = ""
    """The key that a click presses, or a function to call. With neither, it is plain text."""


ButtonRow = Sequence[Button]


def key_button(key: str, label: str) -> Button:
    return Button(line((key_name(key), "key"), f" {label}"), key)


def key_hint(keys: str, label: str) -> Button:
    """For keys that no one click could stand for, such as `1-6`."""
    return Button(line((keys, "key"), f" {label}"))


def text_rows(spans: Line, width: int) -> list[ButtonRow]:
    if not spans:
        return []
    return [[Button(each)] for each in wrapped(spans, width)]


def width_of_row(buttons: ButtonRow) -> int:
    return sum(width_of(button.spans) for button in buttons)


def flow(buttons: Iterable[Button], width: int, gap: int = 2) -> list[ButtonRow]:
    """As many to a row as fit. One that is too long for a row is wrapped under itself."""
    spacer = Button(line(" " * gap))
    rows: list[list[Button]] = []
    used = width
    for button in buttons:
        needed = width_of(button.spans)
        if needed > width:
            rows += [[Button(piece, button.does)] for piece in wrapped(button.spans, width, 3)]
            used = width
        elif rows and used + gap + needed <= width:
            rows[-1] += [spacer, button]
            used += gap + needed
        else:
            rows.append([button])
            used = needed
    return list(rows)


def one_row(left: Iterable[Button], width: int, right: Iterable[Button] = (), gap: int = 2) -> ButtonRow:
    """Those of `left` that fit, with `right` at the far end."""
    end = next(iter(flow(right, width, gap)), [])
    room = width - width_of_row(end) - gap if end else width
    start = next(iter(flow(left, max(room, 4), gap)), [])
    return [*start, Button(line(" " * (width - width_of_row(start) - width_of_row(end)))), *end]


class Buttons(Lines):
    ALLOW_SELECT = False

    class Pressed(Message):
        def __init__(self, does: str | Callable[[], None]) -> None:
            super().__init__()
            self.does = does

    rows: Sequence[ButtonRow] = ()

    def show_buttons(self, rows: Sequence[ButtonRow]) -> None:
        """Behind a margin of one cell."""
        self.rows = rows
        self.show([line(" ", *(button.spans for button in row)) for row in rows])

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is None or offset.y >= len(self.rows):
            return
        x = 1
        for button in self.rows[offset.y]:
            end = x + width_of(button.spans)
            if x <= offset.x < end and button.does:
                self.post_message(self.Pressed(button.does))
            x = end
