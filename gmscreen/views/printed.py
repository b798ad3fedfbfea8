"""The campaign for `gmscreen show`."""

from typing import Any

from gmscreen.commands.parsing.names import of_kind
from gmscreen.commands.paths.reading import locate, plain, value_at
from gmscreen.commands.registry import roots
from gmscreen.rules.kernel import Game, Named
from gmscreen.views import slots

from .context import ViewContext
from .lines import joined, text_of
from .slots import PANES

WIDTH = 100


def state_as_json(game: Game) -> dict[str, Any]:
    """Every root path, and each named thing whole, by its kind."""
    places = {root: locate(game, root) for root in roots(game.rulebook)}
    state = {root: plain(game, value_at(game, place), whole=not place.steps) for root, place in places.items()}
    things: dict[str, list[Any]] = {}
    for thing in of_kind(game, Named):
        things.setdefault(thing.noun, []).append(plain(game, thing, whole=True))
    return {"rules": game.core.name, **state, "things": things}


def state_as_text(game: Game) -> str:
    """The status line and each pane's main column."""
    context = ViewContext(game, WIDTH)
    lines = [text_of(joined(context.fill(slots.STATUS)))]
    for pane in list(PANES):
        rows = list(context.fill(pane.main))
        lines += ["", f"== {pane.name.capitalize()}"]
        lines += [text_of(row.shown()).rstrip() for row in (rows[:10] if pane.name == "log" else rows)]
    return "\n".join(lines)
