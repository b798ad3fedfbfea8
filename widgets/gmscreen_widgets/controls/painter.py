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
        self._styles_by_base: dict[RichStyle, dict[Style, RichStyle]] = {}
        self.drawn: LRUCache[Hashable, Strip] = LRUCache(MOST_ROWS_KEPT)
        """Finished rows, borders and all."""

    def _glyphs(self, text: str, meaning: Style) -> str:
        if meaning == "track":
            return text.replace(TRACK, self.track)
        if FILLED in text and not text.strip(f"{FILLED} "):
            return text.replace(FILLED, BLOCK)
        return text

    def segments(self, spans: Line, width: int, base: RichStyle) -> list[Segment]:
        styles = self._styles_on(base)
        return [Segment(self._glyphs(text, meaning), styles[meaning]) for text, meaning in fitted(spans, width)]

    def _styles_on(self, base: RichStyle) -> dict[Style, RichStyle]:
        if base not in self._styles_by_base:
            self._styles_by_base[base] = {meaning: base + style for meaning, style in self.styles.items()}
        return self._styles_by_base[base]

    def content(self, *lines: Line) -> Content:
        """For a stock widget. It is never read as markup."""
        return Content("\n").join(Content.assemble(*map(self._span, each)) for each in lines)

    def _span(self, span: tuple[str, Style]) -> tuple[str, TextualStyle]:
        text, meaning = span
        return self._glyphs(text, meaning), TextualStyle.from_rich_style(self.styles[meaning])


@cache
def _painter(theme: str, colour_system: str | None) -> Painter:
    if theme not in THEMES:
        return Painter(NO_COLOUR, few_colours=True)
    return Painter(THEMES[theme], few_colours=colour_system not in ("truecolor", "256"))


def painter_of(app: App[Any]) -> Painter:
    return _painter(app.theme, app.console.color_system)
