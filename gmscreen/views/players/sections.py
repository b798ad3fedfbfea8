"""The parts of the players' view as titled lines. Each is made from that view alone."""

from typing import NamedTuple

from rich.cells import cell_len

from gmscreen.views.cards import Gauge
from gmscreen.views.lines import Line, bar, cell, flowed, line, spread, text_of, width_of, wrapped

from .handouts import handout_lines
from .numerals import large
from .slots import SeatLine, ShownHandout
from .view import News, PartyMember, PlayersCard, PlayersView, Turns

FRESH_NEWS = 3
LEAST_BAR = 6
STAMP = 7


class Section(NamedTuple):
    title: str
    lines: list[Line]


def wrapped_all(lines: list[Line], width: int) -> list[Line]:
    kept: list[Line] = []
    for each in lines:
        kept += wrapped(each, width, 2) if width_of(each) > width else [each]
    return kept


def stamp(view: PlayersView) -> str:
    return f"Day {view.day}  {view.time}"


def clock(view: PlayersView, width: int, *, huge: bool) -> Section:
    """The time in large numerals. The status is beside them as far as it fits, and then beneath."""
    digits = [line((each, "strong")) for each in large(view.time, huge=huge)]
    if width_of(digits[0]) > width:
        digits = []
    status = [each for each in (view.daylight, *view.status) if each]
    lines = []
    for each in digits:
        if status and width_of(each) + 3 + width_of(status[0]) <= width:
            each = line(each, "   ", status.pop(0))
        lines.append(each)
    return Section(stamp(view), [*lines, *wrapped_all(flowed(status, width), width)])


def turn_order(turns: Turns, width: int, most_lines: int | None = None, *, own_turn: bool = False) -> Section:
    """If it is too long, it starts from whoever acts."""
    names = [line(name) for name in turns.names]
    names[turns.acting] = line((f" ▶ {turns.names[turns.acting]} ", "selected"))
    lines = flowed(names, width)
    if most_lines and len(lines) > most_lines:
        lines = flowed([*names[turns.acting :], *names[: turns.acting]], width - 2)[:most_lines]
        lines[-1] = line(lines[-1], (" …", "dim"))
    title = f"Round {turns.round}"
    if own_turn:
        title += ": your turn"
    return Section(title, lines)


def _figure(gauge: Gauge, width: int) -> Line:
    return line(cell(gauge.text, width, gauge.style, right=True))


def tight_party(members: list[PartyMember], width: int) -> Section:
    """A name and a health gauge on one line, and any remarks beneath."""
    if not members:
        return Section("Party", [])
    figures = max(cell_len(member.gauges[0].text) for member in members)
    longest = max(cell_len(member.name) for member in members)
    names = max(1, min(longest, width - figures - LEAST_BAR - 2))
    lines = []
    for member in members:
        health = member.gauges[0]
        gauge = bar(health.value, health.most, max(1, width - names - figures - 2), health.style)
        lines.append(line(cell(member.name, names, "strong"), " ", gauge, " ", _figure(health, figures)))
        remarks = wrapped_all(flowed(member.beyond_health, width - 1), width - 1)
        lines += [line(" ", each) for each in remarks]
    return Section("Party", lines)


def roomy_party(members: list[PartyMember], width: int) -> Section:
    """Each with a health gauge as wide as the card."""
    lines: list[Line] = []
    for member in members:
        health = member.gauges[0]
        figure = line((health.text, health.style))
        lines += [(), spread(line((member.name, "strong")), figure, width)]
        lines.append(bar(health.value, health.most, width, health.style))
        lines += wrapped_all(flowed(member.beyond_health, width), width)
    return Section("Party", lines[1:])


def _titled(title: str, lines: list[Line], width: int) -> Section:
    """A title that is too long for a card's border goes on inside it."""
    first, *rest = wrapped(line((title, "strong")), width - 2)
    return Section(text_of(first).rstrip(), [*rest, *lines])


def block(shown: PlayersCard, width: int) -> Section:
    return _titled(shown.title, wrapped_all(shown.lines, width), width)


def handout(shown: ShownHandout, width: int) -> Section:
    return _titled(shown.title, handout_lines(shown.markdown, width), width)


def _entry(entry: SeatLine, width: int) -> list[Line]:
    """The label at the left and the value at the right or, if they are too long, run together."""
    label, value = line((entry.label, entry.style)), line((entry.value, entry.style or "strong"))
    if width_of(label) + 2 + width_of(value) <= width:
        return [spread(label, value, width)]
    return list(wrapped(line(label, "  ", value), width, 2))


def sheet(sections: dict[str, list[SeatLine]], width: int) -> list[Section]:
    return [
        Section(title, [each for entry in entries for each in _entry(entry, width)])
        for title, entries in sections.items()
    ]


def _dated(view: PlayersView, news: News, text: Line, width: int, *, newest: bool) -> list[Line]:
    when = view.when(news)
    gap = " " * max(1, STAMP - len(when))
    return list(wrapped(line((when, "selected" if newest else "dim"), gap, text), width, min(STAMP, width // 4)))


def whispers(view: PlayersView, heard: list[News], width: int) -> Section:
    lines = []
    for age, each in enumerate(heard):
        lines += _dated(view, each, each.said, width, newest=age == 0)
    return Section("For you alone", lines)


def story(view: PlayersView, width: int, *, working: bool = False, spaced: bool = False) -> list[Line]:
    """The newest stands out, and all but the last few fade."""
    lines: list[Line] = []
    for age, news in enumerate(view.news):
        text = news.said if working else news.headlines
        if age == 0:
            text = tuple((words, style or "strong") for words, style in text)
        elif age >= FRESH_NEWS:
            text = tuple((words, "dim") for words, _ in text)
        if spaced and lines:
            lines.append(())
        lines += _dated(view, news, text, width, newest=age == 0)
    return lines
