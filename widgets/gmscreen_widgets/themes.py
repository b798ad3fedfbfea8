"""Each meaning's colour. They stay apart in 16 colours, and a selection shows without any."""

from gmscreen.views.lines import Style

Theme = dict[Style, str]

DARK: Theme = {
    "": "#dedbd3 on #14161a",
    "dim": "#8a8f98",
    "strong": "bold #ffffff",
    "title": "bold #f0dc94",
    "key": "bold #5fd7ff",
    "good": "#5fd75f",
    "warn": "#ffd75f",
    "bad": "bold #ff5f5f",
    "accent": "#35b0c8",
    "selected": "bold #ffffff on #004a9c",
    "marked": "on #2a2e36",
    "cursor": "reverse",
}
LIGHT: Theme = {
    "": "#22242a on #fbfaf5",
    "dim": "#666a72",
    "strong": "bold #000000",
    "title": "bold #870087",
    "key": "bold #0030b8",
    "good": "#007a1f",
    "warn": "#985400",
    "bad": "bold #c00010",
    "accent": "#007598",
    "selected": "bold #ffffff on #0040b0",
    "marked": "on #d2d2cc",
    "cursor": "reverse",
}
HIGH_CONTRAST: Theme = {
    "": "#ffffff on #000000",
    "dim": "#c0c0c0",
    "strong": "bold #ffffff",
    "title": "bold underline #ffffff",
    "key": "bold #55ffff",
    "good": "#55ff55",
    "warn": "bold #ffff55",
    "bad": "bold #ff7070",
    "accent": "#ff87ff",
    "selected": "bold #000000 on #ffffff",
    "marked": "underline",
    "cursor": "reverse",
}
COLOURLESS: Theme = {
    "": "",
    "dim": "dim",
    "strong": "bold",
    "title": "bold",
    "key": "bold",
    "good": "",
    "warn": "bold",
    "bad": "bold underline",
    "accent": "",
    "selected": "reverse",
    "marked": "underline",
    "cursor": "reverse",
}
"""For NO_COLOR: the terminal's own two colours."""
THEMES = {"dark": DARK, "light": LIGHT, "high-contrast": HIGH_CONTRAST}
