"""The players' view with nothing left out: for `gmscreen show`, and for scrolling through."""

from typing import Any

from gmscreen.rules.kernel import Game, Id
from gmscreen.views.lines import Line, flowed, joined, line, text_of
from gmscreen.views.players import sections

from .sections import Section
from .view import News, PlayersView, Seat, players_view, seated

WIDTH, HEIGHT, RULINGS = 80, 40, 100
SHEET_WIDTH = 48


def whole(view: PlayersView, width: int) -> list[Line]:
    """In one column."""
    parts: list[Section] = []
    if view.turns:
        parts.append(sections.turn_order(view.turns, width, own_turn=bool(view.seat and view.seat.acts)))
    if view.seat:
        parts.append(sections.whispers(view, view.seat.whispers, width))
        parts.append(Section(view.seat.member.name, flowed(view.seat.member.glance, width)))
        parts += sections.sheet(view.seat.sheet, min(width, SHEET_WIDTH))
    glances = [line((each.name, "strong"), "  ", joined(each.glance)) for each in view.party]
    parts.append(Section("Party", sections.wrapped_all(glances, width)))
    parts += [sections.block(each, width) for each in view.blocks]
    parts += [sections.handout(each, width) for each in view.handouts]
    parts.append(Section("Latest", sections.story(view, width, working=True)))
    lines = flowed([line((sections.stamp(view), "strong")), *view.status], width)
    for part in parts:
        if part.lines:
            lines += [(), line((part.title, "title")), *part.lines]
    return lines


def _texts(lines: list[Line]) -> list[str]:
    return [text_of(each).rstrip() for each in lines]


def _view(game: Game, seat: Id | None) -> PlayersView:
    return seated(game, players_view(game, WIDTH, HEIGHT, RULINGS), seat)


def public_text(game: Game, seat: Id | None = None) -> str:
    return "\n".join(_texts(whole(_view(game, seat), WIDTH)))


def public_json(game: Game, seat: Id | None = None) -> dict[str, Any]:
    view = _view(game, seat)
    turns = view.turns
    return {
        "day": view.day,
        "time": view.time,
        "status": _texts(view.status),
        "fight": turns and {"round": turns.round, "order": turns.names, "turn": turns.names[turns.acting]},
        "party": [{"name": member.name, "glance": _texts(member.glance)} for member in view.party],
        "blocks": [{"heading": block.title, "lines": _texts(block.lines)} for block in view.blocks],
        "handouts": [{"title": each.title, "text": each.markdown} for each in view.handouts],
        "seat": view.seat and _seat_json(view.seat),
        "rulings": _news_json(view.news),
    }


def _news_json(news: list[News]) -> list[dict[str, Any]]:
    return [{"day": each.day, "time": each.time, "text": text_of(each.said)} for each in news]


def _seat_json(seat: Seat) -> dict[str, Any]:
    return {
        "name": seat.member.name,
        "glance": _texts(seat.member.glance),
        "your_turn": seat.acts,
        "sheet": {
            section: [{"label": entry.label, "value": entry.value} for entry in entries]
            for section, entries in seat.sheet.items()
        },
        "whispers": _news_json(seat.whispers),
    }
