"""The list of those who are not of the party, and their keys."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.common.people.party import npcs
from gmscreen.rules.common.world.individuals import is_individual
from gmscreen.rules.common.world.places import place_name
from gmscreen.rules.kernel import Game, Named, Person
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import empty, managing, named
from gmscreen.views.lines import Line, line
from gmscreen.views.rows import Action, Row

from .listing import name_and_notes, second_line
from .slots import NPC_KEYS, NPC_NOTES


def is_listed(game: Game, who: Person) -> bool:
    """An NPC, or a foe who is someone in particular. The other foes are in the Fight pane and at their locations."""
    if who.foe:
        return who.risen or is_individual(game, who)
    return who.npc


def _listed(game: Game) -> list[Person]:
    """Those who are in the story come first, then those who are nowhere yet, and then those who are gone."""
    return sorted(filter(partial(is_listed, game), game.all(Person)), key=lambda who: (bool(who.gone), who.nowhere))


@fills(slots.WORLD.lists, 40)
def people_card(context: ViewContext) -> Iterator[Card]:
    count = sum(1 for who in context.game.all(Person) if is_listed(context.game, who))
    yield Card("people", "People", _people, grows=count > 0, least_rows=count)


def _people(context: ViewContext) -> Iterator[Row]:
    people = _listed(context.game)
    if not people:
        yield from empty(context, "Nobody yet.", "A", "adds someone")
    roomy = 2 * len(people) <= context.height
    for who in people:
        yield Row(partial(_person_line, context, who), who.id, partial(npc_keys, context, who))
        if roomy and (who.group or who.known or who.traits):
            yield second_line(group_name(context.game, who), who.known, ", ".join(who.traits))


def group_name(game: Game, who: Person) -> str:
    group = game.find(Named, who.group)
    return group.name if group else ""


def standing(who: Person) -> Line:
    """Nothing for an NPC who is alive and well."""
    if who.gone:
        return line((who.gone, "dim"))
    if who.risen:
        return line(("risen", "bad"))
    if who.foe:
        return line(("hostile", "bad"))
    return ()


def _person_line(context: ViewContext, who: Person) -> Line:
    of_the_core = list(context.fill(NPC_NOTES, who))
    notes = [standing(who), *of_the_core]
    if not who.gone and not (who.nowhere and of_the_core):
        notes.append(line((place_name(context.game, who.place), "dim")))
    return name_and_notes(who, notes, context.width)


def npc_keys(context: ViewContext, who: Person) -> list[Action]:
    return list(context.fill(NPC_KEYS, who))


def moving(context: ViewContext, who: Person) -> Action:
    return Action("O", "move", f"send {named(context, who)}")


@fills(NPC_KEYS, 50)
def keys_for_an_npc(context: ViewContext, who: Person) -> Iterator[Action]:
    name = named(context, who)
    if who.gone:
        if who.gone in ("dead", "turned"):
            yield Action("Z", "rise", f"rise {name}")
        yield Action("B", "bring back", f"set {name}.status=ok")
    else:
        yield moving(context, who)
        if who.npc:
            yield Action("J", "join the party", f"stranger join {name}")
            yield Action("F", "turn hostile", f"side {name} foe")
        elif not who.risen:
            yield Action("J", "join the party", f"side {name} party")
            yield Action("F", "make peace", f"side {name} npc")
        yield Action("g", "group", f"member {name}", asks=("group",))
        yield Action("D", "draw a look", f"look {name}")
        yield Action("X", "kill", f"kill {name}")
    yield from managing(context, who)


@fills(slots.WORLD.keys, 60)
def adding_someone(context: ViewContext) -> Iterator[Action]:
    yield Action("A", "add someone", "npc", "form")


@fills(slots.PLAYERS_BLOCKS, 80)
def people_met(context: ViewContext) -> Iterator[list[Line]]:
    if met := [who for who in npcs(context.game) if not who.hidden and not who.nowhere]:
        yield [line(("Met", "title")), *map(_as_players_know, met)]


def _as_players_know(who: Person) -> Line:
    return line(who.name, "  ", ("; ".join(filter(None, (who.known, who.look))), "dim"))
