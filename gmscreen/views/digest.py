"""A ruling in a few lines."""

from collections.abc import Sequence

from gmscreen.rules.kernel import Game
from gmscreen.rules.kernel.ruling import Part

from .kit import said
from .lines import Line, fitted, joined, line, width_of, wrapped

MARGIN = 7
GAP = line(("…", "dim"))
MOST_WEIGHED = 60


def digest(game: Game, time: str, parts: Sequence[Part], width: int, most: int) -> tuple[list[Line], bool]:
    """Its lines, and whether they are all of it."""
    sentences = {at: said(game, [parts[at]]) for at in _by_weight(parts)[:MOST_WEIGHED]}

    def laid_out(kept: Sequence[int]) -> list[Line]:
        pieces = (each for at in sorted(kept) for each in (GAP * (at > 0 and at - 1 not in kept), sentences[at]))
        return list(wrapped(line((f" {time:5} ", "dim"), joined(pieces, " ")), width, MARGIN))

    if len(sentences) == len(parts) and len(lines := laid_out(list(sentences))) <= most:
        return lines, True
    weightiest, *others = sentences
    kept, room = [weightiest], most * (width - MARGIN) - width_of(sentences[weightiest])
    for at in others:
        if (needed := width_of(sentences[at]) + 3) <= room:
            kept, room = [*kept, at], room - needed
    while len(lines := laid_out(kept)) > most and kept[1:]:
        kept.pop()
    if len(lines) > most:
        lines[most - 1 :] = [fitted(line(lines[most - 1], GAP), width)]
    return lines, False


def _by_weight(parts: Sequence[Part]) -> list[int]:
    """A closing warning, such as a new scene; then how it began and ended; then what went well or badly."""
    places = range(len(parts))
    warning = next((at for at in reversed(places[-3:]) if parts[at].tone == "warn"), len(parts))
    toned = sorted((at for at in reversed(places) if parts[at].tone), key=lambda at: parts[at].tone == "good")
    return list(dict.fromkeys([*places[warning:], 0, places[-1], *toned, *places]))
