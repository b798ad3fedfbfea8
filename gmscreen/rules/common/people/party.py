"""Who is in play, and where."""

from collections.abc import Iterable
from typing import Annotated, TypeVar

from gmscreen.rules.common.world.identity import core_values, person_called, take_over
from gmscreen.rules.common.world.individuals import extras
from gmscreen.rules.kernel import Game, Id, Named, OneOf, Person, Refusal, SideChanged, writable
from gmscreen.rules.kernel.records.person import MOST_PEOPLE

from .letters import give_letter

P = TypeVar("P", bound=Person)


class Team(Named):
    """Some of the party, away from the base."""

    noun = "team"
    someone = True
    location: Id | None = None

    @property
    def place(self) -> Id:
        """Its location or, with none, somewhere of its own."""
        return self.location or self.id


def own_time(game: Game, who: Person) -> int:
    """Now, or the moment at which their timers stopped."""
    return game.now if who.absent_since is None else who.absent_since


def party(game: Game) -> list[Person]:
    """The survivors in play: not dead, retired or set aside."""
    return party_of(game, Person)


def party_of(game: Game, sheet: type[P]) -> list[P]:
    """The party, typed as a core's own sheets."""
    return [who for who in game.all(sheet) if who.in_party and not who.paused]


def foes(game: Game) -> list[Person]:
    return [who for who in game.all(Person) if who.foe and not who.paused and not who.nowhere]


def npcs(game: Game) -> list[Person]:
    """Those in play, without the extras."""
    left_out = extras(game)
    return [who for who in game.all(Person) if who.npc and not who.paused and who.id not in left_out]


def people_at(game: Game, place: Id | None) -> list[Person]:
    """Everyone in play at one place, of any side."""
    return [who for who in game.all(Person) if who.place == place and not who.paused]


def in_sight(people: Iterable[P]) -> list[P]:
    """Those whom a public sentence may list. One hidden name would make all of it secret, and so be noticed."""
    return [who for who in people if not who.hidden]


def together(game: Game, team: Id | None) -> list[Person]:
    """The survivors of a team or, with None, those at the base."""
    return [who for who in party(game) if who.team == team]


class Others(OneOf):
    """The screen leaves out whoever the command names already."""


IN_PARTY = OneOf(lambda game: [who.name for who in party(game)])
FOES_FIRST = Others(lambda game: [who.name for who in foes(game) + party(game)])
Survivor = Annotated[Person, IN_PARTY]


def enlist(game: Game, who: P) -> P:
    """Add a survivor, an NPC or a foe. With the name of someone on another side, the sheet becomes that person."""
    known = person_called(game, who.name)
    if known and can_become(known, who):
        return _bring_on(game, known, who)
    if len(game.all(Person)) >= MOST_PEOPLE:
        raise Refusal(f"A campaign has at most {MOST_PEOPLE:,} survivors and foes: remove some first.")
    if not who.npc:
        give_letter(game, who)
    return game.add(who)


def can_become(known: Person, sheet: Person) -> bool:
    return known.side != sheet.side and not known.gone and known.count == sheet.count == 1 and not sheet.npc


def _bring_on(game: Game, known: Person, sheet: P) -> P:
    """Someone who has been in play keeps their own numbers, unless the new sheet was given some."""
    before, foe = known.side, sheet.foe
    team, location = sheet.team, sheet.location
    plain = game.core.new_foe(game, sheet.name, "walker") if foe else game.core.new_npc(game, sheet.name)
    if not known.nowhere and core_values(sheet) == core_values(plain):
        for field, value in core_values(known).items():
            setattr(sheet, field, value)
    who = take_over(game, known, sheet)
    who.foe = foe
    who.npc = False
    if who.nowhere:
        who.team = team
        who.location = location
    game.emit(SideChanged(who, before))
    return who


def break_sleep(who: Person) -> None:
    """The next sleep is a new one, even if no time has passed."""
    if who.woke_at is not None:
        who.woke_at = None


def require_present(game: Game, who: Person) -> None:
    game.require(not who.paused, f"{who} is {who.status}", "table.roster")


def require_able(game: Game, who: Person, rule: str = "") -> None:
    """Refuse an act by someone who is gone, set aside or down."""
    require_present(game, who)
    game.require(not who.down, f"{who} is down, and cannot act", rule)


def require_together(game: Game, who: Person, other: Person) -> None:
    """Refuse an attack, help, treatment or a handing over between two places."""
    game.require(who.place == other.place and not who.nowhere, f"{who} is not where {other} is", "table.teams")


def require_attack(game: Game, who: Person, target: Person) -> None:
    if who is target:
        raise Refusal(f"{who} needs someone else to attack.")
    require_able(game, who)
    require_present(game, target)
    require_together(game, who, target)


@writable(Person)
def set_count(game: Game, who: Person, value: int) -> None:
    if not who.foe:
        raise Refusal(f"Only foes come in groups, and {who.name} is not one: `add` each survivor.")
    if not 1 <= value <= MOST_PEOPLE:
        raise Refusal(f"A group has from 1 to {MOST_PEOPLE:,} foes.")
    who.count = value
