"""The day and the time in letters that carry across a room."""

_GLYPHS = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "D": "##. #.# #.# #.# ##.",
    "A": ".#. #.# ### #.# #.#",
    "Y": "#.# #.# .#. .#. .#.",
    ":": ". # . # .",
    " ": ". . . . .",
}
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def large(text: str, *, huge: bool) -> list[str]:
    """Three lines high or, if huge, five."""
    rows = [".".join(_GLYPHS[letter].split()[at] for letter in text) for at in range(5)]
    if huge:
        return [row.replace("#", "██").replace(".", "  ") for row in rows]
    pairs = zip(rows[::2], [*rows[1::2], "." * len(rows[0])], strict=True)
    return ["".join(_HALVES[upper + lower] for upper, lower in zip(*pair, strict=True)) for pair in pairs]
