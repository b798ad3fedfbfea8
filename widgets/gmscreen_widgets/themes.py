"""Each meaning's colour. They stay apart in 16 colours, and a selection shows without any."""

from gmscreen.views.lines import Style

Theme = dict[Style, str]

DARK: Theme = {
    "": "#d6d3ca on #14161a",
    "dim": "#8a8f98",
    "strong": "bold #ffffff",
    "title": "bold #e8d9a8",
    "key": "bold #5fd7ff",
    "good": "#5fd75f",
    "warn": "#ffd75f",
    "bad": "bold #ff5f5f",
    "accent": "#5fafd7",
    "selected": "bold #ffffff on #00507f",
    "marked": "on #2a2e36",
    "cursor": "reverse",
}
THEMES = {"dark": DARK}
