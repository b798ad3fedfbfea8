"""Lines of styled text, measured in terminal cells. A style is a meaning, which a theme turns into a colour."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from rich.cells import cell_len, chop_cells, set_cell_size

Style = Literal[
    "", "dim", "strong", "title", "key", "good", "warn", "bad", "accent", "secret", "track", "selected", "marked",
    "cursor", "die", "good die", "bad die",
]  # fmt: skip
Span = tuple[str, Style]
Line = tuple[Span, ...]
FILLED, TRACK = "■", "·"
"""A gauge's cells, as text. The screen draws them as solid blocks."""
SECRET: Span = ("◆", "secret")
"""The one mark of whatever the players do not know."""

_ONE_CELL_EACH = re.compile("[ -~\xa1-\xac\xae-\u017f…›←-↓─-▟■●○◆▶✓✗]*").fullmatch
_DICE: tuple[Style, ...] = ("die", "good die", "bad die")
_SPARKS = "▁▂▃▄▅▆▇█"


def line(*pieces: str | Span | Line | None) -> Line:
    """Join plain strings, spans and other lines. What is None or empty is left out."""
    spans: list[Span] = []
    for piece in pieces:
        if isinstance(piece, str):
            spans.append((piece, ""))
        elif piece and isinstance(piece[0], str):
            spans.append(piece)
        elif piece:
            spans += piece
    return tuple([span for span in spans if span[0]])


def joined(lines: Iterable[Line], gap: str = "  ") -> Line:
    spans: list[Span] = []
    for each in lines:
        if each:
            spans += ((gap, "dim"), *each)
    return tuple(spans[1:])


def text_of(spans: Line) -> str:
    return "".join([text for text, _ in spans])


def width_of(spans: Line) -> int:
    text = text_of(spans)
    return len(text) if _ONE_CELL_EACH(text) else sum(cell_len(text) for text, _ in spans)


def cell(text: object, width: int, style: Style = "", *, right: bool = False) -> Span:
    """Exactly this wide: padded, or cut with an ellipsis."""
    text = str(text)
    spare = width - cell_len(text)
    if spare < 0:
        return (set_cell_size(text, width - 1) + "…" if width > 0 else "", style)
    return (" " * spare + text if right else text + " " * spare, style)


def fitted(spans: Line, width: int) -> Line:
    """A line made exactly this wide."""
    spare = width - width_of(spans)
    if spare >= 0:
        return (*spans, (" " * spare, "")) if spare else spans
    kept: list[Span] = []
    for text, style in spans:
        if cell_len(text) >= width:
            return (*kept, cell(text + "…", width, style))
        kept.append((text, style))
        width -= cell_len(text)
    return tuple(kept)


def cut(spans: Line, width: int) -> Line:
    """A line that is at most this wide."""
    return spans if width_of(spans) <= width else fitted(spans, width)


def padded(lines: Sequence[Line], height: int) -> list[Line]:
    """Exactly this many lines."""
    return [*lines, *[()] * height][:height]


def spread(left: Line, right: Line, width: int) -> Line:
    """One line with something at each end. The right end gives way."""
    room = width - width_of(right)
    return fitted(left, room) + right if width_of(left) < room else left


@lru_cache(maxsize=512)
def wrapped(spans: Line, width: int, indent: int = 0) -> tuple[Line, ...]:
    """Break between words. Lines after the first are indented."""
    lines: list[list[Span]] = [[]]
    used, width = 0, max(width, indent + 2)
    for text, style in spans:
        for word in [text] if style in _DICE else re.findall(r"[^ ]+ *| +", text):
            for piece in chop_cells(word, width - indent) if cell_len(word) > width - indent else [word]:
                if used + cell_len(piece if style in _DICE else piece.rstrip(" ")) > width:
                    lines.append([(" " * indent, "")])
                    used = indent
                piece = piece if used + cell_len(piece) <= width else piece.rstrip(" ")
                used += cell_len(piece) or 1
                if lines[-1] and lines[-1][-1][1] == style:
                    piece = lines[-1].pop()[0] + piece
                lines[-1].append((piece, style))
    return tuple(map(tuple, lines))


def flowed(items: Iterable[Line], width: int, gap: str = "  ") -> list[Line]:
    """As many whole items on each line as fit."""
    lines: list[Line] = []
    used = 0
    for item in items:
        used += len(gap) + width_of(item)
        if lines and used <= width:
            lines[-1] = (*lines[-1], (gap, "dim"), *item) if lines[-1] and item else lines[-1] or item
        else:
            lines.append(item)
            used = width_of(item)
    return lines


def bar(value: int, most: int, width: int, style: Style = "accent", marks: Sequence[int] = ()) -> Line:
    """A gauge, with a gap at each mark. It is empty only at zero, and full only at the top."""
    most = max(most, 1)
    if value >= most:
        filled = width
    elif value <= 0:
        filled = 0
    else:
        filled = min(width - 1, max(1, round(value * width / most)))
    cells = [FILLED] * filled + [TRACK] * (width - filled)
    for mark in marks:
        if 0 < mark < most and width >= 4 * len(marks):
            cells[mark * width // most] = " "
    return line(("".join(cells[:filled]), style), ("".join(cells[filled:]), "track"))


def secret_if(condition: object) -> Line:
    """The mark of a secret, to put after it."""
    return line(" ", SECRET) if condition else ()


def marked(spans: Line, width: int, *, secret: bool) -> Line:
    """With the mark of a secret if it is one, however long the line is."""
    if not secret:
        return spans
    return line(cut(spans, width - 2), " ", SECRET)


def pips(filled: int, size: int, style: Style = "accent") -> Line:
    """`●●○`, or a bar where there would be too many to count."""
    if size > 12:
        return bar(filled, size, 12, style)
    return line(("●" * min(filled, size), style), ("○" * (size - filled), "dim"))


def chart(values: Sequence[float], height: int, most: float | None = None) -> list[str]:
    """Columns of blocks, one cell wide for each value, top row first. Only zero is blank."""
    top = max([*values, most or 0]) or 1
    eighths = [max(1, round(value / top * height * 8)) if value else 0 for value in values]
    blocks = f" {_SPARKS}"
    return ["".join(blocks[max(0, min(8, each - row * 8))] for each in eighths) for row in reversed(range(height))]
