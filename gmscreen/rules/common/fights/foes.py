"""Quick foes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from gmscreen.rules.common.people.naming import numbered_names
from gmscreen.rules.common.people.party import Team, enlist
from gmscreen.rules.kernel import (
    Between,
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

from .turns import Fight, join_fight

P = TypeVar("P", bound=Person)
FoeKind = Annotated[str, OneOf(lambda game: game.core.foe_kinds(game))]
FoeName = Annotated[Name, OneOf(lambda game: [kind.capitalize() for kind in game.core.foe_kinds(game)], others=True)]
Headcount = Annotated[int, Between(1, MOST_PEOPLE)]


def muster(
    game: Game, name: str, count: int, make: Callable[[str], P], *, group: bool = False, team: Id | None = None
) -> list[P]:
    """Add foes from a maker of sheets: as one group, or each alone. A name in use is numbered.

    A hidden foe gives up its name to one in sight, since a gap in the numbers would give it away.
    """
    if count > MOST_PEOPLE:
        raise Refusal(f"At most {MOST_PEOPLE:,} foes come at once, not {count:,}: use fewer dice.")
    everyone = {fold(who.name): who for who in game.all(Person)}
    taken = {each for each, who in everyone.items() if game.secret or not (who.foe and who.hidden)}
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
        foe.team = team
        foe.count = count if group else 1
        enlist(game, foe)
    verb = "come" if group or len(mustered) > 1 else "comes"
    game.tell(f"Here {verb} {listed(mustered, most=4)}.", "table.foes", tone="warn")
    if group:
        game.say(f"{mustered[0]}: {count}, acting as one.", "table.foes")
    return mustered


@dataclass(frozen=True)
class FoeOptions(Options):
    """How many foes come, of what kind, and where."""

    count: Headcount = 1
    kind: FoeKind | None = None
    group: Annotated[bool, Label("Act as one group")] = False
    team: Annotated[Team | None, Label("Team that meets them")] = None
    joins: Annotated[bool, Label("Join the fight that is on")] = False

    def template(self, game: Game, name: str) -> str:
        """The kind given, or the one that the name suggests: `Runners` are runners, and anyone else is a walker."""
        words = {fold(name), fold(name).removesuffix("s"), *fold(name).split("-")}
        return self.kind or next((kind for kind in game.core.foe_kinds(game) if kind in words), "walker")

    def muster(self, game: Game, name: str, make: Callable[[str], P]) -> list[P]:
        """Those who join a fight meet whoever has the turn."""
        team = None
        if self.team:
            team = self.team.id
        elif self.joins and (acting := game.find(Person, game.one(Fight).turn)):
            team = acting.team
        mustered = muster(game, name, self.count, make, group=self.group, team=team)
        if self.joins:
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
    fallen = [who for who in game.all(Person) if who.foe and who.gone]
    if not fallen:
        raise Refusal("No foe has fallen.")
    for who in fallen:
        game.remove(who)
    game.say(f"Cleared away {counted(len(fallen), 'fallen foe')}.")
