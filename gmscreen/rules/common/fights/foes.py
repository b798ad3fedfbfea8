"""Quick foes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar, cast

from gmscreen.rules.common.people.naming import numbered_names
from gmscreen.rules.common.people.party import Team, enlist, party
from gmscreen.rules.common.world.identity import person_called
from gmscreen.rules.common.world.individuals import is_individual
from gmscreen.rules.common.world.places import (
    Where,
    at_place,
    keep_unmet,
    meet,
    move_to,
    party_sees,
    place_called,
    put_at,
)
from gmscreen.rules.kernel import (
    Between,
    Event,
    Game,
    Id,
    Label,
    Name,
    OneOf,
    Options,
    Person,
    Refusal,
    command,
    counted,
    fold,
    listed,
)
from gmscreen.rules.kernel.records.person import MOST_PEOPLE

from .attention import attend, fight_place, fighting
from .turns import join_fight

P = TypeVar("P", bound=Person)
FoeKind = Annotated[str, OneOf(lambda game: game.core.foe_kinds(game))]
FoeName = Annotated[Name, OneOf(lambda game: [kind.capitalize() for kind in game.core.foe_kinds(game)], others=True)]
Headcount = Annotated[int, Between(1, MOST_PEOPLE)]


def muster(
    game: Game, name: str, count: int, make: Callable[[str], P], *, group: bool = False, team: Id | None = None
) -> list[P]:
    """Add foes from a maker of sheets: as one group, or each alone. A name in use is numbered.

    `team` is a team or any other place. One foe with the name of an NPC is that person, turned hostile.
    A hidden foe gives up its name to one in sight, since a gap in the numbers would give it away.
    """
    if count > MOST_PEOPLE:
        raise Refusal(f"At most {MOST_PEOPLE:,} foes come at once, not {count:,}: use fewer dice.")
    met_by = game.find(Team, team)
    place = met_by.place if met_by else team
    known = person_called(game, name)
    if known and (known.npc or known.nowhere) and not known.gone and count == 1:
        return [_turn_hostile(game, known, make(known.name), place)]
    everyone = {fold(who.name): who for who in game.all(Person)}
    unseen = game.secret or not party_sees(game, place)
    taken = {each for each, who in everyone.items() if unseen or who.unmet or not (who.foe and who.hidden)}
    if not group and len(everyone) + count > MOST_PEOPLE:
        raise Refusal(f"A campaign has at most {MOST_PEOPLE:,} survivors and foes: add these as a `group`.")
    numbered = numbered_names(name, taken, first=1)
    sheets = 1 if group else count
    if sheets == 1 and fold(name) not in taken and fold(f"{name} 1") not in taken:
        mustered = [make(name)]
    else:
        mustered = [make(next(numbered)) for _ in range(sheets)]
    for foe in mustered:
        if namesake := everyone.get(fold(foe.name)):
            namesake.name = next(each for each in numbered if fold(each) not in everyone)
            game.say(f"The hidden {foe.name} is now {namesake}.", "table.secrets")
        foe.foe = True
        put_at(foe, place)
        keep_unmet(game, foe)
        foe.count = count if group else 1
        enlist(game, foe)
    if party_sees(game, place):
        verb = "come" if group or len(mustered) > 1 else "comes"
        game.tell(f"Here {verb} {listed(mustered, most=4)}.", "table.foes", tone="warn")
    else:
        game.say(f"Waiting {at_place(game, place)}: {listed(mustered, most=4)}.", "table.foes")
    if group:
        game.say(f"{mustered[0]}: {count}, acting as one.", "table.foes")
    return mustered


def _turn_hostile(game: Game, known: Person, sheet: P, place: Id | None) -> P:
    """They stay where they are, unless a place away from the base is given."""
    sheet.foe = True
    put_at(sheet, place)
    foe = cast("P", known) if known.foe else enlist(game, sheet)
    if place or foe.nowhere:
        move_to(game, [foe], place)
    meet(game, foe.place)
    event = Event("side", foe.id, "foe")
    game.say(f"{foe} turns hostile.", "table.npcs", tone="warn", event=event, public=party_sees(game, foe.place))
    return foe


@dataclass(frozen=True)
class FoeOptions(Options):
    """How many foes come, of what kind, and where."""

    count: Headcount = 1
    kind: FoeKind | None = None
    group: Annotated[bool, Label("Act as one group")] = False
    team: Annotated[Team | None, Label("Team that meets them")] = None
    at: Where = ""
    joins: Annotated[bool, Label("Join the fight that is on")] = False

    def template(self, game: Game, name: str) -> str:
        """The kind given, or the one that the name suggests: `Runners` are runners, and anyone else is a walker."""
        words = {fold(name), fold(name).removesuffix("s"), *fold(name).split("-")}
        return self.kind or next((kind for kind in game.core.foe_kinds(game) if kind in words), "walker")

    def muster(self, game: Game, name: str, make: Callable[[str], P]) -> list[P]:
        """With no place given, they come to the fight that they join, the party if it is together, or the base."""
        place = None
        if self.team:
            place = self.team.place
        elif self.at:
            place = place_called(game, self.at)
        elif self.joins and fighting(game):
            place = fight_place(game)
        elif len(party_places := {who.place for who in party(game)}) == 1:
            place = party_places.pop()
        mustered = muster(game, name, self.count, make, group=self.group, team=place)
        if self.joins:
            attend(game, mustered[0].place)
            for each in mustered:
                join_fight(game, each)
        return mustered


@command("foe Walker count=3", "foe Walkers count=12 group", rule="table.foes")
def foe(game: Game, name: FoeName, *, arrival: FoeOptions) -> None:
    """Add quick foes, each alone or as one group."""
    arrival.muster(game, name, lambda each: game.core.new_foe(game, each, arrival.template(game, name)))


@command("sweep", rule="table.foes")
def sweep(game: Game) -> None:
    """Clear away the fallen foes."""
    fallen = [who for who in game.all(Person) if who.foe and who.gone and not is_individual(game, who)]
    if not fallen:
        raise Refusal("There is no fallen foe to clear away. A fallen survivor or NPC stays until you `remove` them.")
    for who in fallen:
        game.remove(who)
    game.say(f"Cleared away {counted(len(fallen), 'fallen foe')}.")
