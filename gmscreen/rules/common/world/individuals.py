"""Telling a foe who is someone in particular from one of a crowd."""

from gmscreen.rules.kernel import Game, Id, Person, Removing, SideChanged, Singleton, on


class FormerNpcs(Singleton):
    noun = "former-npcs"
    people: tuple[Id, ...] = ()


def is_individual(game: Game, who: Person) -> bool:
    """Whether they have a story of their own, which `clear` and `sweep` must not take out of the campaign."""
    if who.was_survivor or who.id in game.one(FormerNpcs).people:
        return True
    return bool(who.group or who.known or who.look or who.need)


def bonded_people(game: Game) -> set[Id | None]:
    return {bond.person for who in game.all(Person) for bond in who.bonds}


@on(SideChanged)
def an_npc_is_remembered(game: Game, event: SideChanged) -> None:
    former = game.one(FormerNpcs)
    if event.before == "npc" and event.who.id not in former.people:
        former.people += (event.who.id,)


@on(Removing)
def a_former_npc_is_forgotten(game: Game, event: Removing) -> None:
    former = game.one(FormerNpcs)
    if event.thing.id in former.people:
        former.people = tuple(id for id in former.people if id != event.thing.id)
