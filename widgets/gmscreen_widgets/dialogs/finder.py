"""A list that narrows as one types, with the highlighted entry's details beside it."""

from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar, NamedTuple

from rich.style import Style
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from gmscreen.views.lines import Line, line, padded, width_of, wrapped
from gmscreen_widgets.base_app import explained
from gmscreen_widgets.buttons import Button, key_button, key_hint
from gmscreen_widgets.lines import Lines
from gmscreen_widgets.painter import painter_of
from gmscreen_widgets.text_field import TextField

from .dialog import Dialog, Host

WHEEL_LINES = 3
DIVIDER = line((" │  ", "dim"))


class Found(NamedTuple):
    title: Line
    details: Callable[[], Sequence[Line]]
    """Its paragraphs."""
    choose: Callable[[], None] | None = None
    does: str = ""
    """What choosing it does."""
    excerpt: Line = ()
    """The words around the match, for a second line."""

    @property
    def lines(self) -> list[Line]:
        return [self.title, self.excerpt] if self.excerpt else [self.title]


class Column(Lines):
    """It keeps its size and is given only the lines in sight, so that a typed letter lays nothing out again."""

    def __init__(self, id: str, resized: Callable[[], None]) -> None:
        super().__init__(id=id)
        self.display = True
        self.styles.height = "100%"
        self.resized = resized
        self.highlighted: Sequence[int] = ()

    def fill(self, lines: Sequence[Line], highlighted: Sequence[int] = ()) -> None:
        if (lines, highlighted) != (self.lines, self.highlighted):
            self.lines, self.highlighted = lines, highlighted
            self.refresh()

    def line_at(self, index: int) -> tuple[Line, Style]:
        spans, style = super().line_at(index)
        if index in self.highlighted:
            style += painter_of(self.app).styles["marked"]
        return spans, style

    def on_resize(self) -> None:
        self.resized()


class Finder(Dialog):
    WIDEST = 150
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", priority=True),
        Binding("down", "step(1)"),
        Binding("up", "step(-1)"),
        Binding("pagedown", "read(1)", priority=True),
        Binding("pageup", "read(-1)", priority=True),
    ]

    def __init__(self, host: Host, heading: str, search: Callable[[str], Sequence[Found]], query: str = "") -> None:
        super().__init__(host, heading)
        self.search = search
        self.found: Sequence[Found] = ()
        self.query_field = TextField(query, "Type to search", id="search")
        self.list, self.details = Column("found", self._draw), Column("details", self._draw)
        self.list.styles.width, self.details.styles.width = "2fr", "3fr"
        self._searched: str | None = None
        self._place = self._top = self._lines_read = 0
        self._place_by_row: list[int] = []
        self._clicked: Found | None = None

    def compose_body(self) -> ComposeResult:
        yield self.query_field
        yield Horizontal(self.list, self.details, id="results")

    def on_mount(self) -> None:
        self.on_input_changed()

    def on_input_changed(self) -> None:
        if self.query_field.value == self._searched:
            return
        self._searched = self.query_field.value
        try:
            self.found = self.search(self._searched)
        except Exception as error:
            self.found = [Found(line((explained(error), "bad")), tuple)]
        self._go_to(0)

    @property
    def current(self) -> Found | None:
        return self.found[self._place] if self.found else None

    def _go_to(self, place: int) -> None:
        self._place = max(0, min(len(self.found) - 1, place))
        self._lines_read = 0
        self._draw()
        self.show_keys()

    def _draw(self) -> None:
        if self.list.size.height and self.details.size.width:
            self._draw_list(self.list.size.height)
            self._draw_details(*self.details.size)

    def _draw_list(self, height: int) -> None:
        self._top = min(self._top, self._place)
        while sum(len(each.lines) for each in self.found[self._top : self._place + 1]) > max(2, height):
            self._top += 1
        lines: list[Line] = []
        self._place_by_row = []
        for place in range(self._top, len(self.found)):
            if len(lines) >= height:
                break
            for spans in self.found[place].lines:
                begins_the_current = place == self._place and place not in self._place_by_row
                lines.append(line(("›" if begins_the_current else " ", "key"), spans))
                self._place_by_row.append(place)
        self.list.fill(lines, [row for row, place in enumerate(self._place_by_row) if place == self._place])

    def _draw_details(self, width: int, height: int) -> None:
        paragraphs = self.current.details() if self.current else [line(("Nothing matches. Try fewer letters.", "dim"))]
        lines = [each for paragraph in paragraphs for each in wrapped(paragraph, width - width_of(DIVIDER))]
        self._lines_read = max(0, min(self._lines_read, len(lines) - height))
        in_sight = lines[self._lines_read : self._lines_read + height]
        self.details.fill([line(DIVIDER, each) for each in padded(in_sight, height)])

    def _read_on(self, lines: int) -> None:
        self._lines_read += lines
        self._draw()

    def on_click(self, event: events.Click) -> None:
        """A first click shows an entry, and a second chooses it."""
        row = event.screen_y - self.list.region.y
        if self.list.region.contains_point(event.screen_offset) and row < len(self._place_by_row):
            self._go_to(self._place_by_row[row])
            if self.current is self._clicked:
                self.action_choose()
            self._clicked = self.current

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, 1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -1)

    def _wheel(self, event: events.MouseEvent, direction: int) -> None:
        if self.details.region.contains_point(event.screen_offset):
            self._read_on(direction * WHEEL_LINES)
        else:
            self.action_step(direction)

    def action_step(self, step: int) -> None:
        self._go_to(self._place + step)

    def action_read(self, pages: int) -> None:
        self._read_on(pages * max(1, self.details.size.height - 2))

    def action_choose(self) -> None:
        if self.current and self.current.choose:
            self.close_and(self.current.choose)

    def keys(self) -> Iterator[Button]:
        place = self._place + 1 if self.found else 0
        yield key_hint("↑↓", f"{place} of {len(self.found)}")
        if self.current and self.current.choose:
            yield key_button("enter", self.current.does)
        yield key_hint("PgDn", "read on")
