"""The campaign for `gmscreen show`."""

from itertools import islice
from typing import Any

from gmscreen.commands.parsing.names import of_kind
from gmscreen.commands.paths.reading import locate, plain, value_at
from gmscreen.commands.registry import roots
from gmscreen.rules.kernel import Game, Named
from gmscreen.views import slots

from .context import ViewContext
from .lines import text_of
from .status import status_line

WIDTH = 100
ROOMY, CRAMPED = 40, 5
LOG_ROWS = 10


def state_as_json(game: Game) -> dict[str, Any]:
    """Every root path, and each named thing whole, by its kind."""
    places = {root: locate(game, root) for root in roots(game.rulebook)}
    state = {root: plain(game, value_at(game, place), whole=not place.steps) for root, place in places.items()}
    things: dict[str, list[Any]] = {}
    for thing in of_kind(game, Named):
        things.setdefault(thing.noun, []).append(plain(game, thing, whole=True))
    return {"rules": game.core.name, **state, "things": things}


def state_as_text(game: Game) -> str:
    """The status bar, and the cards of each pane's first column. They get too little height for their pictures."""
    lines = [text_of(status_line(ViewContext(game, WIDTH), "", 2 * WIDTH)).strip()]
    for pane in slots.TABS[1:]:
        context = ViewContext(game, WIDTH, ROOMY if pane is slots.PARTY else CRAMPED)
        lines += ["", f"== {pane.title}"]
        for card in context.fill(pane.lists):
            if card.optional:
                continue
            most_rows = LOG_ROWS if pane is slots.LOG else None
            rows = list(islice(card.rows(context), most_rows))
            if rows and card.title != pane.title:
                lines.append(card.title)
            lines += [text_of(row.shown()).rstrip() for row in rows]
    return "\n".join(lines)
