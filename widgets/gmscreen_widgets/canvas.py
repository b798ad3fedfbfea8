"""The one widget: lines of spans, drawn through the Line API, of which only the changed ones are repainted."""

from collections.abc import Sequence
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from gmscreen.views.lines import Line, width_of

from .themes import DARK, Theme


class Canvas(Screen[None]):
    """It is the screen itself, so that nothing is drawn behind it."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[Line] = ()
        self.auto_links = False
        self.wear(DARK)

    def wear(self, theme: Theme) -> None:
        styles = {meaning: Style.parse(theme[""]) + Style.parse(style) for meaning, style in theme.items()}
        bare = {meaning for meaning, style in styles.items() if _gap_in(style) == _gap_in(styles[""])}

        @lru_cache(maxsize=2048)
        def strip(spans: Line, width: int) -> Strip:
            """A gap takes the style before it where that looks the same, which halves what is sent."""
            segments: list[Segment] = []
            before = None
            for text, meaning in spans:
                if meaning == before or (before in bare and meaning in bare and text.isspace()):
                    segments[-1] = Segment(segments[-1].text + text, segments[-1].style)
                else:
                    segments.append(Segment(text, styles[before := meaning]))
            return Strip(segments, width_of(spans)).adjust_cell_length(width, styles[""])

        self._strip = strip
        self.refresh()

    def show(self, lines: Sequence[Line]) -> None:
        before, self.lines = self.lines, lines
        if len(before) != len(lines):
            self.refresh()
        elif regions := [_differing(y, old, lines[y]) for y, old in enumerate(before) if old != lines[y]]:
            self.refresh(*regions)

    def render_lines(self, crop: Region) -> list[Strip]:
        """With no border, padding or tint, and a theme for NO_COLOR, the lines need no styling and no filter."""
        width, lines, strip = self.size.width, self.lines, self._strip
        return [strip(lines[y] if y < len(lines) else (), width).crop(crop.x, crop.right) for y in crop.line_range]


def _gap_in(style: Style) -> tuple[object, ...]:
    """All that shows of a space in this style."""
    return style.bgcolor, style.reverse, style.underline, style.strike


def _differing(y: int, before: Line, after: Line) -> Region:
    """The part of a line between the spans that are the same at each end."""
    shortest = min(len(before), len(after))
    start = next((at for at in range(shortest) if before[at] != after[at]), shortest)
    end = next((at for at in range(shortest - start) if before[-1 - at] != after[-1 - at]), shortest - start)
    widths = width_of(before), width_of(after)
    right = widths[1] - width_of(after[len(after) - end :]) if widths[0] == widths[1] else max(widths)
    return Region.from_corners(width_of(after[:start]), y, right, y + 1)
