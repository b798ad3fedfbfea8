"""The Line API widget that cards and bars are made from."""

from collections.abc import Hashable, Sequence

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.filter import LineFilter
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.selection import Selection
from textual.strip import Strip

from gmscreen.views.lines import Line, text_of

from .painter import Painter, painter_of


class Lines(ScrollView, inherit_bindings=False, can_focus=False):
    """Lines of styled text, which the mouse can select. Only those that change are drawn again."""

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.lines: Sequence[Line] = ()
        self._base = Style()
        self.set_reactive(Lines.auto_links, False)

    def show(self, lines: Sequence[Line]) -> None:
        """It takes the height of its lines, and no room if there are none."""
        before, self.lines = self.lines, lines
        if len(before) != len(lines):
            self.display = bool(lines)
            self.styles.height = len(lines)
            self.set_reactive(Lines.virtual_size, Size(0, len(lines)))
            self.refresh()
            return
        for y, old in enumerate(before):
            if old != lines[y]:
                self.refresh_line(y)

    def line_at(self, index: int) -> tuple[Line, Style]:
        """A line, and the style beneath it."""
        if index < len(self.lines):
            return self.lines[index], self._base
        return (), self._base

    def appearance(self) -> Hashable:
        """All that the look of its rows follows from, but for their text."""
        return type(self), self.outer_size.width, self._base

    def row_key(self, y: int) -> Hashable:
        """What is on one row of the widget, its border included."""
        return self.line_at(y + round(self.scroll_y))

    def render_lines(self, crop: Region) -> list[Strip]:
        """A row that was drawn before, in any of these widgets, is used again."""
        self._base = self.visual_style.rich_style
        width = self.outer_size.width
        if self._selectable or crop.width != width:
            return super().render_lines(crop)
        painter, appearance = painter_of(self.app), self.appearance()
        strips = []
        for y in crop.line_range:
            key = appearance, self.row_key(y)
            if (strip := painter.drawn.get(key)) is None:
                strip = painter.drawn[key] = self._draw_row(painter, y, width)
            strips.append(strip)
        return strips

    def _draw_row(self, painter: Painter, y: int, width: int) -> Strip:
        """Textual is slower over a row, so it draws only the borders with titles, and a screen with no colour."""
        if not self.app.no_color and (segments := self.row_segments(painter, y, width)):
            return Strip(segments, width)
        return super().render_lines(Region(0, y, width, 1))[0]

    def row_segments(self, painter: Painter, y: int, width: int) -> list[Segment]:
        """One row of the widget, its border included. Nothing, for a row that Textual is to draw."""
        spans, style = self.line_at(y + round(self.scroll_y))
        return painter.segments(spans, width, style)

    def get_line_filters(self) -> Sequence[LineFilter]:
        """The painter's colours need none, unless there is to be no colour."""
        return super().get_line_filters() if self.app.no_color else ()

    def render_line(self, y: int) -> Strip:
        index = y + round(self.scroll_y)
        spans, style = self.line_at(index)
        width = self.size.width
        strip = Strip(painter_of(self.app).segments(spans, width, style), width)
        if self._selectable:
            return self._with_selection(strip, index).apply_offsets(0, index)
        return strip

    # Text selection. Marking each character's place is slow, so it is done only under the mouse.

    @property
    def _selectable(self) -> bool:
        return self.mouse_hover or self.text_selection is not None

    def on_enter(self) -> None:
        self.refresh()

    def _with_selection(self, strip: Strip, index: int) -> Strip:
        span = self.text_selection.get_span(index) if self.text_selection else None
        if span is None:
            return strip
        start = cell_len(strip.text[: span[0]])
        end = strip.cell_length if span[1] == -1 else cell_len(strip.text[: span[1]])
        selected = strip.crop(start, end).apply_style(Style(reverse=True))
        return Strip.join([strip.crop(0, start), selected, strip.crop(end)])

    def get_selection(self, selection: Selection) -> tuple[str, str]:
        return selection.extract("\n".join(text_of(each).rstrip() for each in self.lines)), "\n"
