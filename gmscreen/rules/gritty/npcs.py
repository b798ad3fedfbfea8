"""Those whom the party meets, and the groups that they belong to."""

from typing import Annotated

from gmscreen.rules.common.people.naming import unused_name
from gmscreen.rules.common.people.party import npcs
from gmscreen.rules.common.people.strangers import StrangerLists, StrangerRules
from gmscreen.rules.common.prompts.drawing import draw_line
from gmscreen.rules.common.world.identity import person_called
from gmscreen.rules.common.world.people import change_side, new_npc, side
from gmscreen.rules.common.world.places import WhereOrNowhere, at_place, meet, move_to, party_sees, place_called
from gmscreen.rules.kernel import (
    Event,
    Game,
    Label,
    Name,
    OneOf,
    Person,
    Refusal,
    Removing,
    command,
    fold,
    listed,
    on,
    readable,
    writable,
)

from .trust import Group

RULE = "table.npcs"
Npc = Annotated[Person, OneOf(lambda game: [who.name for who in npcs(game)])]


def members(game: Game, group: Group) -> list[Person]:
    return [who for who in game.all(Person) if who.group == group.id and not who.gone and not who.risen]


@command('npc "Brother Amos" group=Choir', 'npc Maud at=Pharmacy known="keeps bees" look', rule=RULE)
def npc(
    game: Game,
    name: Name,
    *,
    group: Group | None = None,
    at: WhereOrNowhere = "",
    known: Annotated[str, Label("What players know")] = "",
    notes: Annotated[str, Label("Your own notes")] = "",
    look: Annotated[bool, Label("Draw a look")] = False,
) -> None:
    """Add someone whom the party can meet, at the base unless you say where."""
    place = place_called(game, at, or_nowhere=True)
    who = person_called(game, name)
    if not who:
        who = new_npc(game, name, place)
    elif who.gone or who.in_party or (who.npc and not who.nowhere):
        raise Refusal(f"There is already someone called {who}: choose another name, or use `side` or `send`.")
    else:
        change_side(game, who, "npc")
        if at or who.nowhere:
            move_to(game, [who], place)
            meet(game, place)
    if group:
        who.group = group.id
    who.known = known or who.known
    who.notes = notes or who.notes
    if look:
        who.look = draw_line(game, "a look", game.rules(StrangerRules).strangers.looks)
    headline = f"{who} is {at_place(game, who.place)}."
    game.say(headline, working=who.look, event=Event("met", who.id), public=party_sees(game, who.place))
    if group:
        game.say(f"{who} is of {group}.")


@command("member Amos Choir", "member Amos", rule=RULE)
def member(game: Game, who: Person, group: Group | None = None) -> None:
    """Put someone in a group or, with none named, take them out of theirs."""
    if not group and not who.group:
        raise Refusal(f"{who} is in no group: name one.")
    set_group(game, who, group)
    game.say(f"{who} is of {group or 'no group'}.")


@writable(Person)
def set_group(game: Game, who: Person, value: Group | None) -> None:
    who.group = value.id if value else None


@readable(Group)
def get_members(game: Game, group: Group) -> list[Person]:
    return members(game, group)


@on(Removing)
def members_leave(game: Game, event: Removing) -> None:
    if isinstance(event.thing, Group):
        for who in game.all(Person):
            if who.group == event.thing.id:
                who.group = None


@command("stranger", 'stranger "Old Maud" need="a lift to the coast"', key="@", rule="table.strangers")
def stranger(
    game: Game,
    name: Name | None = None,
    *,
    traits: tuple[Name, ...] = (),
    need: str = "",
    at: WhereOrNowhere = "",
    look: Annotated[bool, Label("Draw a look")] = False,
) -> None:
    """Make up an NPC with a name, two traits and a need, hidden until you reveal them. What you give is kept."""
    lists = game.rules(StrangerRules).strangers
    who = new_npc(game, name or _fresh_name(game, lists), place_called(game, at, or_nowhere=True), unmet=False)
    who.hidden = True
    who.traits = traits or (game.pick(lists.trades, "a trade"), game.pick(lists.manners, "a manner"))
    if look or not name:
        who.look = draw_line(game, "a look", lists.looks)
    who.need = need or draw_line(game, "a need", lists.needs)
    looking = f", with {who.look}," if who.look else ""
    game.say(f"{who} ({listed(who.traits)}){looking} needs {who.need}.", event=Event("met", who.id))
    game.result(name=who.name, traits=list(who.traits), look=who.look, need=who.need)


def _fresh_name(game: Game, lists: StrangerLists) -> str:
    """While they last, a given name that nobody has, so that a few letters are enough to type."""
    taken = {fold(who.name) for who in game.all(Person)}
    first_names = {name.partition("-")[0] for name in taken}
    given = [name for name in lists.given_names if fold(name) not in first_names] or lists.given_names
    name = f"{game.pick(given, 'a given name')} {game.pick(lists.family_names, 'a family name')}"
    return unused_name(name, taken)


@command("stranger join Maud", rule="table.strangers")
def stranger_join(game: Game, who: Npc) -> None:
    """Make an NPC one of the party, with their need in the notes."""
    side(game, who, "party")
    if who.need:
        who.notes = f"Needs {who.need}. {who.notes}".strip()
        who.need = ""
