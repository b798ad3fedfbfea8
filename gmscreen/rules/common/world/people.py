"""Making people, and changing their sides."""

from typing import Annotated, TypeVar

from gmscreen.rules.common.people.letters import give_letter, has_a_fit_letter
from gmscreen.rules.common.people.naming import free_name
from gmscreen.rules.common.people.party import Team, enlist
from gmscreen.rules.kernel import (
    Event,
    Game,
    Id,
    OneOf,
    Person,
    Refusal,
    Side,
    SideChanged,
    VisibilityChanged,
    command,
    fold,
    on,
    readable,
    writable,
)

from .identity import person_called, take_over
from .places import keep_unmet, move_to, put_at, team_at

__all__ = ["change_side", "new_npc", "person_called", "raise_dead"]

P = TypeVar("P", bound=Person)
_YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False, "none": False}


def new_npc(game: Game, name: str, place: Id | None = None, *, unmet: bool = True) -> Person:
    """Add someone met, with a plain sheet. With `unmet`, they are hidden until the party comes to their place."""
    who = game.core.new_npc(game, name)
    who.npc = True
    put_at(who, place)
    if unmet:
        keep_unmet(game, who)
    return enlist(game, who)


def change_side(game: Game, who: Person, side: Side) -> None:
    """They keep their sheet, their gear and their place. The caller says what happened."""
    before = who.side
    if side == before:
        return
    if who.count > 1:
        raise Refusal(f"{who} are {who.count} acting as one, and only one person can change sides.")
    who.foe = side == "foe"
    who.npc = side == "npc"
    game.emit(SideChanged(who, before))


@on(SideChanged, order=10)
def settle_in(game: Game, event: SideChanged) -> None:
    who = event.who
    if event.before == "party":
        who.was_survivor = True
    if who.npc:
        who.letter = ""
    elif not has_a_fit_letter(who):
        give_letter(game, who)
    if who.in_party and who.hidden and not game.secret:
        who.hidden = False
        game.emit(VisibilityChanged(who))
    find_team(game, who)


def find_team(game: Game, who: Person) -> None:
    """Only survivors are in teams, and each survivor away from the base is in one."""
    if not who.in_party:
        put_at(who, who.place)
    elif who.nowhere:
        move_to(game, [who], None)
    elif who.location:
        name = free_name(game, f"{who.name[:60]}'s party", Team)
        who.team = (team_at(game, who.place) or game.add(Team(name=name, location=who.location))).id


@command("side Amos party", "side Ben foe", rule="table.npcs")
def side(game: Game, who: Person, side: Side) -> None:
    """Have someone join the party, turn against it, or stand apart as an NPC. They stay the same person."""
    if who.gone:
        raise Refusal(f"{who} is {who.gone}. To bring them back: set {who.name}.status=ok")
    if who.side == side:
        raise Refusal(f"{who} is on that side already.")
    if who.nowhere:
        move_to(game, [who], None)
    change_side(game, who, side)
    if side == "party":
        game.tell(f"{who} joins.", tone="good", event=Event("joined", who.id))
    elif side == "foe":
        game.tell(f"{who} turns hostile.", tone="warn", event=Event("side", who.id, "foe"))
    else:
        game.tell(f"{who} is neither with the party nor against it.")


def raise_dead(game: Game, who: Person, sheet: P) -> P:
    """Someone dead or turned gets up as a foe, where they fell. The sheet, not yet added, becomes their record."""
    risen = take_over(game, who, sheet)
    before = risen.side
    risen.gone = risen.absent_since = None
    risen.foe = risen.risen = True
    risen.npc = False
    risen.letter = ""
    risen.conditions = ()
    game.emit(SideChanged(risen, before))
    game.tell(f"{risen} rises from the dead.", "table.npcs", tone="bad", event=Event("side", risen.id, "risen"))
    return risen


def _fallen(game: Game) -> list[str]:
    return [who.name for who in game.all(Person) if who.gone in ("turned", "dead")]


@command("rise Mara", rule="table.npcs")
def rise(game: Game, who: Annotated[Person, OneOf(_fallen)]) -> None:
    """Have one who has died or turned get up as a walker."""
    game.require(who.gone in ("turned", "dead"), f"{who} has not turned or died")
    raise_dead(game, who, game.core.new_foe(game, who.name, "walker"))


@readable(Person)
def get_player(game: Game, who: Person) -> str | bool:
    return who.player_name or who.player


@writable(Person)
def set_player(game: Game, who: Person, value: str) -> None:
    """A name, or only whether they are a player's."""
    if not value or fold(value) in _YES_OR_NO:
        who.player = _YES_OR_NO.get(fold(value), False)
        if not who.player:
            who.player_name = ""
    else:
        who.player = True
        who.player_name = value[:80]
