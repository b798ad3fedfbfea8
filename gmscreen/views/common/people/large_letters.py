"""A name in letters three rows high."""

from gmscreen.rules.kernel import fold
from gmscreen.views.players.numerals import large

_LETTERS = {
    "a": ("▄▀▄", "█▀█", "▀ ▀"),
    "b": ("█▀▄", "█▀▄", "▀▀ "),
    "c": ("▄▀▀", "█  ", " ▀▀"),
    "d": ("█▀▄", "█ █", "▀▀ "),
    "e": ("█▀▀", "█▀ ", "▀▀▀"),
    "f": ("█▀▀", "█▀ ", "▀  "),
    "g": ("▄▀▀▀", "█ ▀█", " ▀▀ "),
    "h": ("█ █", "█▀█", "▀ ▀"),
    "i": ("▀█▀", " █ ", "▀▀▀"),
    "j": ("  █", "▄ █", " ▀ "),
    "k": ("█ ▄▀", "█▀▄ ", "▀  ▀"),
    "l": ("█  ", "█  ", "▀▀▀"),
    "m": ("█▄ ▄█", "█ ▀ █", "▀   ▀"),
    "n": ("█▄  █", "█ ▀▄█", "▀   ▀"),
    "o": ("▄▀▀▄", "█  █", " ▀▀ "),
    "p": ("█▀▄", "█▀ ", "▀  "),
    "q": ("▄▀▀▄", "█ ▄▀", " ▀ ▀"),
    "r": ("█▀▄", "█▀▄", "▀ ▀"),
    "s": ("▄▀▀", " ▀▄", "▀▀ "),
    "t": ("▀█▀", " █ ", " ▀ "),
    "u": ("█  █", "█  █", " ▀▀ "),
    "v": ("█   █", " █ █ ", "  ▀  "),
    "w": ("█   █", "█▄▀▄█", "▀   ▀"),
    "x": ("█ █", "▄▀▄", "▀ ▀"),
    "y": ("█ █", " █ ", " ▀ "),
    "z": ("▀▀█", "▄▀ ", "▀▀▀"),
    "-": ("  ", "▀▀", "  "),
    "'": ("█", " ", " "),
}


def large_name(name: str, width: int) -> list[str]:
    """Nothing, if it is too wide or has a letter that cannot be drawn."""
    glyphs = []
    for letter in name:
        if letter in "0123456789 ":
            glyphs.append(tuple(large(letter, huge=False)))
        elif fold(letter) in _LETTERS:
            glyphs.append(_LETTERS[fold(letter)])
        else:
            return []
    rows = [" ".join(row) for row in zip(*glyphs, strict=True)]
    return rows if rows and len(rows[0]) <= width else []


def doubled(rows: list[str]) -> list[str]:
    """Large letters or figures at twice the size: five rows high."""
    halves = []
    for row in rows:
        halves.append("".join("██" if block in "█▀" else "  " for block in row))
        halves.append("".join("██" if block in "█▄" else "  " for block in row))
    return halves[:-1]
