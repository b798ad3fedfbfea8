"""A page's blocks as lines of a given width, each of which knows what is live in it."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len, chop_cells

from gmscreen.views.lines import Line, Style, line
from gmscreen.views.rows import Action

NARROWEST_COLUMN = 4
GAP = 2
_WORD_OR_GAP = re.compile(r"\n|[^ \n]+| +")


class Live(NamedTuple):
    """A link, a command, a table or a thread, and what Enter does to it."""

    name: str
    action: Action
    state: str = ""


class Piece(NamedTuple):
    text: str
    style: Style = ""
    live: Live | None = None


Pieces = list[Piece]


def width_of_pieces(pieces: Sequence[Piece]) -> int:
    return sum(cell_len(piece.text) for piece in pieces)


def as_line(pieces: Sequence[Piece]) -> Line:
    return line(*((piece.text, piece.style) for piece in pieces))


def lives_in(pieces: Sequence[Piece]) -> list[Live]:
    return list({piece.live.name: piece.live for piece in pieces if piece.live}.values())


def live_at(pieces: Sequence[Piece], x: int) -> Live | None:
    for piece in pieces:
        x -= cell_len(piece.text)
        if x < 0:
            return piece.live
    return None


def _words(pieces: Sequence[Piece], width: int) -> Iterator[Pieces]:
    """What must stay on one line: a word with its punctuation, or a whole link or command that is short enough."""
    word: Pieces = []
    for whole, style, live in pieces:
        stays_whole = live and cell_len(whole) < width
        for text in [whole] if stays_whole else _WORD_OR_GAP.findall(whole):
            if text.isspace():
                yield word
                yield [Piece(text, style, live)]
                word = []
                continue
            for part in chop_cells(text, width) if cell_len(text) > width else [text]:
                if word and width_of_pieces(word) + cell_len(part) > width:
                    yield word
                    word = []
                word.append(Piece(part, style, live))
    yield word


def wrap(pieces: Sequence[Piece], width: int) -> list[Pieces]:
    width = max(width, NARROWEST_COLUMN)
    lines: list[Pieces] = [[]]
    used = 0
    for word in filter(None, _words(pieces, width)):
        needed = width_of_pieces(word)
        if word[0].text == "\n" or used + needed > width:
            if word[0].text.isspace() and word[0].text != "\n":
                used = width
                continue
            lines.append([])
            used = 0
        if word[0].text != "\n":
            lines[-1] += word
            used += needed
    return lines


def hanging(first: Pieces, others: Pieces, pieces: Sequence[Piece], width: int) -> list[Pieces]:
    """Wrapped behind a margin, of which the first line has its own."""
    top, *rest = wrap(pieces, width - width_of_pieces(first))
    return [[*first, *top], *([*others, *each] for each in rest)]


def _column_widths(rows: Sequence[Sequence[Pieces]], width: int) -> list[int]:
    """The widest give way, and wrap."""
    wanted = [max(map(width_of_pieces, column)) for column in zip_longest(*rows, fillvalue=[])]
    room = width - GAP * (len(wanted) - 1)
    limits = range(max(width, NARROWEST_COLUMN), NARROWEST_COLUMN - 1, -1)
    most = next((limit for limit in limits if sum(min(each, limit) for each in wanted) <= room), NARROWEST_COLUMN)
    return [min(each, most) for each in wanted]


def grid(rows: Sequence[Sequence[Pieces]], width: int) -> Iterator[Pieces]:
    widths = _column_widths(rows, width)
    for cells in rows:
        wrapped = [wrap(cell, room) for cell, room in zip(cells, widths, strict=False)]
        for parts in zip_longest(*wrapped, fillvalue=[]):
            pieces: Pieces = []
            for part, room in zip(parts, widths, strict=False):
                pieces += [*part, Piece(" " * (room + GAP - width_of_pieces(part)))]
            yield pieces[:-1]


def restyled(pieces: Sequence[Piece], style: Style) -> Pieces:
    """What is live keeps its own style."""
    return [piece if piece.live else piece._replace(style=style) for piece in pieces]
