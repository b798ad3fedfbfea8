"""The players' view for `gmscreen show --player`."""

from typing import Any

from gmscreen.rules.kernel import Game
from gmscreen.views.lines import Line, text_of

from .layout import whole
from .view import players_view

WIDTH, HEIGHT, RULINGS = 80, 40, 100


def _texts(lines: list[Line]) -> list[str]:
    return [text_of(each).rstrip() for each in lines]


def public_text(game: Game) -> str:
    return "\n".join(_texts(whole(players_view(game, WIDTH, HEIGHT, RULINGS), WIDTH)))


def public_json(game: Game) -> dict[str, Any]:
    view = players_view(game, WIDTH, HEIGHT, RULINGS)
    turns = view.turns
    return {
        "day": view.day,
        "time": view.time,
        "status": _texts(view.status),
        "fight": turns and {"round": turns.round, "order": turns.names, "turn": turns.names[turns.acting]},
        "party": [{"name": member.name, "glance": _texts(member.glance)} for member in view.party],
        "blocks": [{"heading": text_of(block.heading), "lines": _texts(block.lines)} for block in view.blocks],
        "rulings": [{"day": news.day, "time": news.time, "text": text_of(news.said)} for news in view.news],
    }
