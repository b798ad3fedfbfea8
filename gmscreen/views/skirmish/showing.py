"""What the Fight pane shows while a board is open: the map, the list of pieces or the turn order."""

from collections.abc import Iterator

from gmscreen.rules.kernel import Game
from gmscreen.rules.skirmish.board.basics import is_open, mapped
from gmscreen.rules.skirmish.board.pieces import KINDS, Zombie
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.rows import Action

from .caching import cached_until_change


@cached_until_change
def _without_positions(game: Game) -> bool:
    return not mapped(game) and any(game.all(kind) for kind in KINDS if kind is not Zombie)


def shows_board(context: ViewContext) -> bool:
    return is_open(context.game) and context.options.get("board") != "aside"


def as_map(context: ViewContext) -> bool:
    """A board whose pieces have no positions is a list, until the GM asks for the map."""
    if not shows_board(context):
        return False
    if chosen := context.options.get("board"):
        return chosen == "map"
    return not _without_positions(context.game)


def as_list(context: ViewContext) -> bool:
    return shows_board(context) and not as_map(context)


@fills(slots.FIGHT.keys, 5)
def back_to_the_board(context: ViewContext) -> Iterator[Action]:
    if is_open(context.game):
        yield Action("o", "back to the board", sets={"board": ""})


@fills(slots.FIGHT.keys, 90)
def opening_a_board(context: ViewContext) -> Iterator[Action]:
    if not is_open(context.game):
        afresh = dict.fromkeys(("board", "cursor", "scale", "placing"), "")
        yield Action("o", "skirmish board", "skirmish start", "form", sets=afresh)
