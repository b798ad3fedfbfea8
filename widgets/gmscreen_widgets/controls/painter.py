"""Turning the views' lines into what Textual draws, in the colours of the present theme."""

from collections.abc import Hashable
from functools import cache
from typing import Any

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.app import App
from textual.cache import LRUCache
from textual.content import Content
from textual.strip import Strip
from textual.style import Style as TextualStyle
from textual.theme import Theme

from gmscreen.views.lines import FILLED, TRACK, Line, Style, fitted
from gmscreen_widgets.settings.themes import NO_COLOUR, THEMES

MOST_ROWS_KEPT = 900
BLOCK, SHADE = "▇", "░"

_WITHOUT_COLOUR: dict[Style, str] = {
    "": "",
    "dim": "dim",
    "strong": "bold",
    "title": "bold",
    "key": "bold",
    "good": "",
    "warn": "bold",
    "bad": "bold underline",
    "accent": "",
    "secret": "",
    "track": "dim",
    "selected": "reverse",
    "marked": "underline",
    "cursor": "reverse",
    "die": "underline",
    "good die": "reverse",
    "bad die": "reverse",
}


def _coloured(theme: Theme) -> dict[Style, str]:
    own = theme.variables
    return {
        "": "",
        "dim": own["dim"],
        "strong": f"bold {own['strong']}",
        "title": f"bold {theme.foreground}",
        "key": f"bold {theme.primary}",
        "good": f"{theme.success}",
        "warn": f"{theme.warning}",
        "bad": f"{theme.error}",
        "accent": f"{theme.accent}",
        "secret": f"{theme.secondary}",
        "track": own["track"],
        "selected": f"bold {theme.background} on {theme.primary}",
        "marked": f"on {own['highlight']}",
        "cursor": "reverse",
        "die": f"{own['strong']} on {own['track']}",
        "good die": f"bold {theme.background} on {theme.success}",
        "bad die": f"bold {theme.background} on {theme.error}",
    }


class Painter:
    def __init__(self, theme: Theme, *, few_colours: bool) -> None:
        described = dict(_WITHOUT_COLOUR) if theme is NO_COLOUR else _coloured(theme)
        self.track = BLOCK
        if few_colours:  # The track and the highlight would both become the background.
            self.track = SHADE
            described |= {"track": described["dim"], "marked": "underline", "die": "underline"}
        self.styles = {meaning: RichStyle.parse(style) for meaning, style in described.items()}
        self.drawn: LRUCache[Hashable, Strip] = LRUCache(MOST_ROWS_KEPT)
        """Finished rows, borders and all."""

    def _glyphs(self, text: str, meaning: Style) -> str:
        if meaning == "track":
            return text.replace(TRACK, self.track)
        if FILLED in text and not text.strip(f"{FILLED} "):
            return text.replace(FILLED, BLOCK)
        return text

    def strip(self, spans: Line, width: int, base: RichStyle) -> Strip:
        pieces = fitted(spans, width)
        return Strip(
            [Segment(self._glyphs(text, meaning), base + self.styles[meaning]) for text, meaning in pieces], width
        )

    def content(self, *lines: Line) -> Content:
        """For a stock widget. It is never read as markup."""
        return Content("\n").join(Content.assemble(*map(self._span, each)) for each in lines)

    def _span(self, span: tuple[str, Style]) -> tuple[str, TextualStyle]:
        text, meaning = span
        return self._glyphs(text, meaning), TextualStyle.from_rich_style(self.styles[meaning])


def compacted(strip: Strip) -> Strip:
    """A gap takes the style before it where that looks the same, which halves what is sent to the terminal."""
    segments: list[Segment] = []
    for segment in strip:
        before = segments[-1].style if segments else None
        is_gap = segment.text.isspace() and before and segment.style and _of_a_gap(before) == _of_a_gap(segment.style)
        if is_gap or (before and before == segment.style):
            segments[-1] = Segment(segments[-1].text + segment.text, before)
        else:
            segments.append(segment)
    return Strip(segments, strip.cell_length)


def _of_a_gap(style: RichStyle) -> tuple[object, ...]:
    """All that shows of a space in this style."""
    return style.bgcolor, style.reverse, style.underline


@cache
def _painter(theme: str, colour_system: str | None) -> Painter:
    if theme not in THEMES:
        return Painter(NO_COLOUR, few_colours=True)
    return Painter(THEMES[theme], few_colours=colour_system not in ("truecolor", "256"))


def painter_of(app: App[Any]) -> Painter:
    return _painter(app.theme, app.console.color_system)
