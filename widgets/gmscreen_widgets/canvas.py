"""The one widget: lines of spans, drawn through the Line API, of which only the changed ones are repainted."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from gmscreen.views.lines import Line, fitted, width_of

from .themes import DARK, Theme


class Whole(Strip):
    """Textual divides each strip at its end, and keeps the answer in it: a cycle, and these pile up by megabytes."""

    __slots__ = ()

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        cuts = list(cuts)
        return [self] if cuts == [self.cell_length] else super().divide(cuts)


class Canvas(Screen[None], inherit_css=False):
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

        @lru_cache(maxsize=640)
        def strip(spans: Line, width: int) -> Strip:
            """A gap takes the style before it where that looks the same, which halves what is sent."""
            segments: list[Segment] = []
            before = None
            for text, meaning in spans:
                if meaning == before or (before in bare and meaning in bare and text.isspace()):
                    segments[-1] = Segment(segments[-1].text + text, segments[-1].style)
                else:
                    segments.append(Segment(text, styles[before := meaning]))
            return Whole(segments, width_of(spans)).adjust_cell_length(width, styles[""])

        self._strip = strip
        self.refresh()

    def show(self, lines: Sequence[Line]) -> None:
        before, self.lines = self.lines, lines
        if len(before) != len(lines):
            self.refresh()
        elif changed := [y for y, old in enumerate(before) if old != lines[y]]:
            width = self.size.width  # Whole lines: Textual then reuses each one as it has drawn it before.
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def prepare(self, lines: Sequence[Line]) -> None:
        """Draw lines before they are shown. A strip keeps its escape codes."""
        width, console = self.size.width, self.app.console
        for each in lines:
            self._strip(fitted(each, width), width).render(console)

    def render_lines(self, crop: Region) -> list[Strip]:
        """With no border, padding or tint, and a theme for NO_COLOR, the lines need no styling and no filter."""
        width, lines, strip = self.size.width, self.lines, self._strip
        return [strip(lines[y] if y < len(lines) else (), width).crop(crop.x, crop.right) for y in crop.line_range]


def _gap_in(style: Style) -> tuple[object, ...]:
    """All that shows of a space in this style."""
    return style.bgcolor, style.reverse, style.underline, style.strike
