"""The one widget: lines of spans, drawn through the Line API, of which only the changed ones are repainted."""

from collections.abc import Sequence
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from gmscreen.views.lines import Line, width_of

from .themes import DARK, Theme


class Canvas(Widget):
    DEFAULT_CSS = "Canvas { width: 1fr; height: 1fr; }"
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[Line] = ()
        self.auto_links = False
        self.wear(DARK)

    def wear(self, theme: Theme) -> None:
        styles = {meaning: Style.parse(theme[""]) + Style.parse(style) for meaning, style in theme.items()}

        @lru_cache(maxsize=2048)
        def strip(spans: Line, width: int) -> Strip:
            segments = [Segment(text, styles[meaning]) for text, meaning in spans]
            return Strip(segments).adjust_cell_length(width, styles[""]).simplify()

        self._strip = strip
        self.refresh()

    def show(self, lines: Sequence[Line]) -> None:
        before, self.lines = self.lines, lines
        if len(before) != len(lines):
            self.refresh()
        elif regions := [
            _differing(y, *pair) for y, pair in enumerate(zip(before, lines, strict=True)) if pair[0] != pair[1]
        ]:
            self.refresh(*regions)

    def render_lines(self, crop: Region) -> list[Strip]:
        """With no border, padding or tint to apply, the lines need none of the widget's own styling."""
        strips = [self.render_line(y) for y in crop.line_range]
        for effect in self.get_line_filters():
            strips = [strip.apply_filter(effect, self.background_colors[1]) for strip in strips]
        return [strip.crop(crop.x, crop.right) for strip in strips]

    def render_line(self, y: int) -> Strip:
        return self._strip(self.lines[y] if y < len(self.lines) else (), self.size.width)


def _differing(y: int, before: Line, after: Line) -> Region:
    """The part of a line between the spans that are the same at each end."""
    shortest = min(len(before), len(after))
    start = next((at for at in range(shortest) if before[at] != after[at]), shortest)
    end = next((at for at in range(shortest - start) if before[-1 - at] != after[-1 - at]), shortest - start)
    widths = width_of(before), width_of(after)
    right = widths[1] - width_of(after[len(after) - end :]) if widths[0] == widths[1] else max(widths)
    return Region.from_corners(width_of(after[:start]), y, right, y + 1)
