"""People who are known to the group, and are not of it."""

from typing import cast

from gmscreen.rules.common.prompts.drawing import draw_line
from gmscreen.rules.common.world.people import new_npc
from gmscreen.rules.kernel import NOWHERE, Game, Gone, Name, command, on
from gmscreen.rules.siege.scenes.numbers import Generation

from .sheet import Sheet

RULE = "siege.npcs"


def known_people(game: Game) -> list[Sheet]:
    return [who for who in game.all(Sheet) if who.side == "npc" and not who.paused]


def neighbours(game: Game) -> list[Sheet]:
    """Those whom the players know to live nearby."""
    return [who for who in known_people(game) if who.address and not who.hidden]


def the_lost(game: Game) -> list[Sheet]:
    """Those who were turned away or who left, and may be met again among the dead."""
    lost = [who for who in game.all(Sheet) if who.lost]
    return [who for who in lost if who.gone == "left" or (who.npc and who.nowhere and not who.gone)]


def add_known_person(game: Game, name: str, relation: str, address: str = "") -> Sheet:
    """Someone whom the players know of. They are nowhere until a scene brings them on."""
    who = cast("Sheet", new_npc(game, name, NOWHERE, unmet=False))
    who.relation = relation
    who.address = address
    return who


@command('neighbour "Mrs. Pruitt" where="the toll house"', rule=RULE)
def neighbour(game: Game, name: Name, *, where: str = "", relation: str = "neighbour") -> None:
    """Note someone who lives nearby. Those not yet met are the first to turn up."""
    where = where or draw_line(game, "where", game.rules(Generation).makings.addresses)
    known = add_known_person(game, name, relation, where)
    game.tell(f"{known} lives nearby: {known.address}.")


@on(Gone)
def those_who_leave_are_out_there(game: Game, event: Gone) -> None:
    who = cast("Sheet", event.who)
    if who.gone == "left" and who.human and who.in_party:
        who.lost = True
