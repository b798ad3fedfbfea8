"""The time in large figures, and the day as a line from dawn to dawn."""

from collections.abc import Iterator, Sequence

from gmscreen.rules.common.time.waiting import curfew_at
from gmscreen.rules.kernel import DAY, HOUR, Game
from gmscreen.views.drawing import along, centred, numerals
from gmscreen.views.lines import Line, Span, cut, line, width_of
from gmscreen.views.status import daylight

Mark = tuple[int, Line]
"""A moment, and what happens then."""
CLOCK_DOTS = 17
"""The width of `16:40`, in the dots of large figures."""


def _cell_of(game: Game, moment: int, width: int) -> int:
    since_dawn = moment - game.clock.dawn_at + DAY
    return max(0, min(width - 1, since_dawn * width // DAY))


def day_line(game: Game, width: int, moments: Sequence[int] = ()) -> Line:
    """Heavy by day and light by night, with a dot for now and a notch at each of the moments."""
    now, dusk = _cell_of(game, game.now, width), _cell_of(game, curfew_at(game), width)
    strokes = "━" * dusk + "─" * (width - dusk)
    cells: list[Span] = [(stroke, "accent" if place < now else "dim") for place, stroke in enumerate(strokes)]
    for moment in moments:
        place = _cell_of(game, moment, width)
        cells[place] = ("┯" if place < dusk else "┬", "strong")
    cells[now] = ("●", "strong")
    return tuple(cells)


def _hours(game: Game, width: int) -> Line:
    now = _cell_of(game, game.now, width)
    labels = [(max(0, min(now - 1, width - 3)), line(("now", "accent")))]
    for moment in range(game.clock.dawn_at - DAY, game.clock.dawn_at + 1, 3 * HOUR):
        hour = game.clock.time_of(moment)[:2]
        labels.append((min(_cell_of(game, moment, width), width - 2), line((hour, "dim"))))
    return along(labels, width)


def _hanging_labels(game: Game, marks: Sequence[Mark], width: int) -> Iterator[Line]:
    """A row for each mark, joined to its notch. A label goes to the right of its stem if it fits there."""
    rightward, leftward = [], []
    for moment, text in marks:
        stem = _cell_of(game, moment, width)
        if stem + 2 + width_of(text) <= width or stem < width // 2:
            rightward.append((stem, stem, line(("╰ ", "dim"), cut(text, width - stem - 2))))
        else:
            label = line(cut(text, stem - 1), (" ╯", "dim"))
            leftward.append((stem, stem + 1 - width_of(label), label))
    labels = [*reversed(rightward), *leftward]
    for place, (stem, start, label) in enumerate(labels):
        stems = [later for later, _, _ in labels[place + 1 :]]
        if stem in stems:
            label = tuple(_joined_on(span) for span in label)
        yield along([(start, label), *((later, line(("│", "dim"))) for later in stems)], width, gap=0)


def _joined_on(span: Span) -> Span:
    """A corner becomes a junction where its stem goes on to a later label."""
    junctions: dict[Span, Span] = {("╰ ", "dim"): ("├ ", "dim"), (" ╯", "dim"): (" ┤", "dim")}
    return junctions.get(span, span)


def clock_face(game: Game, marks: Sequence[Mark], width: int, height: int) -> list[Line]:
    """The figures are as large as the room allows, and the day has as many of the marks as fit under them."""
    text, style = daylight(game)
    for_figures = height - 5 - min(len(marks), height // 4)
    scale = max(1, min((width - 4) // CLOCK_DOTS, for_figures * 2 // 5))
    figures = numerals(game.clock.time_of(game.now), scale)
    lines = [centred(line((row, style or "strong")), width) for row in figures]
    lines.append(centred(line((text, style or "strong")), width))
    labelled = marks[: max(0, height - len(lines) - 2)]
    day = [_hours(game, width), day_line(game, width, [moment for moment, _ in marks])]
    day += _hanging_labels(game, labelled, width)
    margin: list[Line] = [()] * ((height - len(lines) - len(day) + 1) // 3)
    return [*margin, *lines, *margin, *day][:height]
