"""Telling someone in particular from one of a crowd."""

from gmscreen.rules.kernel import Game, Id, Person, Removing, SideChanged, Singleton, Thing, on


class FormerNpcs(Singleton):
    noun = "former-npcs"
    people: tuple[Id, ...] = ()


class Extra(Thing):
    """Marks an NPC who was made only to fill a scene. The players do not count them among those they have met."""

    noun = "extra"
    person: Id
    name: str
    """The name that they were made with. It tells a new extra from one that was removed in secret."""


def extras(game: Game) -> set[Id]:
    return {each.person for each in game.all(Extra)}


def unmark_extra(game: Game, who: Person) -> None:
    for each in game.all(Extra):
        if each.person == who.id:
            game.remove(each)


def is_individual(game: Game, who: Person) -> bool:
    """Whether they have a story of their own, which `clear` and `sweep` must not take out of the campaign."""
    if who.was_survivor or who.id in game.one(FormerNpcs).people:
        return True
    return bool(who.group or who.known or who.look or who.need)


def bonded_people(game: Game) -> set[Id | None]:
    return {bond.person for who in game.all(Person) for bond in who.bonds}


@on(SideChanged)
def an_npc_is_remembered(game: Game, event: SideChanged) -> None:
    unmark_extra(game, event.who)
    former = game.one(FormerNpcs)
    if event.before == "npc" and event.who.id not in former.people:
        former.people += (event.who.id,)


@on(Removing)
def someone_is_forgotten(game: Game, event: Removing) -> None:
    if not isinstance(event.thing, Person):
        return
    unmark_extra(game, event.thing)
    former = game.one(FormerNpcs)
    if event.thing.id in former.people:
        former.people = tuple(id for id in former.people if id != event.thing.id)
