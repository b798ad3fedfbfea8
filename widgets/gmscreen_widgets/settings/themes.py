"""The themes. A view names a meaning, and a theme gives it a colour. The meanings stay apart in 16 colours too."""

from textual.theme import Theme

DARK = Theme(
    "dark",
    primary="#4fc1d0",
    success="#6fce62",
    warning="#f5cf4e",
    error="#ff5f57",
    accent="#4fc1d0",
    secondary="#d482f0",
    foreground="#dedcd5",
    background="#111317",
    surface="#1a1d24",
    panel="#232833",
    variables={
        "strong": "#ffffff",
        "dim": "#8b919d",
        "track": "#2b303b",
        "highlight": "#1f3a4a",
        "border-blurred": "#454c59",
    },
)
LIGHT = Theme(
    "light",
    primary="#00708c",
    success="#0a7a24",
    warning="#985400",
    error="#c00018",
    accent="#00708c",
    secondary="#8a1f9c",
    foreground="#22242a",
    background="#fbfaf5",
    surface="#efede4",
    panel="#e3e1d7",
    dark=False,
    variables={
        "strong": "#000000",
        "dim": "#5f636b",
        "track": "#dcdad0",
        "highlight": "#cfe6ee",
        "border-blurred": "#aaa9a2",
    },
)
HIGH_CONTRAST = Theme(
    "high-contrast",
    primary="#55ffff",
    success="#55ff55",
    warning="#ffff55",
    error="#ff8f8f",
    accent="#55ffff",
    secondary="#ff9bff",
    foreground="#ffffff",
    background="#000000",
    surface="#000000",
    panel="#1c1c1c",
    variables={
        "strong": "#ffffff",
        "dim": "#c8c8c8",
        "track": "#444444",
        "highlight": "#00206a",
        "border-blurred": "#c8c8c8",
    },
)
_PLAIN = "ansi_default"
NO_COLOUR = Theme(
    "no-colour",
    primary=_PLAIN,
    success=_PLAIN,
    warning=_PLAIN,
    error=_PLAIN,
    accent=_PLAIN,
    secondary=_PLAIN,
    foreground=_PLAIN,
    background=_PLAIN,
    surface=_PLAIN,
    panel=_PLAIN,
    boost=_PLAIN,
    ansi=True,
    variables=dict.fromkeys(
        ["strong", "dim", "track", "highlight", "border-blurred", "ansi-background", "ansi-foreground"], _PLAIN
    ),
)
"""For NO_COLOR: the terminal's own two colours."""

THEMES = {theme.name: theme for theme in (DARK, LIGHT, HIGH_CONTRAST)}
