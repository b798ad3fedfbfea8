"""The Fight pane's keys: those of a fighter's row, and those of the place where the selection is."""

from collections.abc import Iterator

from gmscreen.rules.common.fights.attention import all_fights, fight_at, fight_place
from gmscreen.rules.common.fights.turns import Fight, fighters, fighting
from gmscreen.rules.kernel import Game, Person
from gmscreen.views import slots
from gmscreen.views.common.people.rows import keys_of
from gmscreen.views.common.world.whereabouts import at_place_option, selected_place, to_the_fight
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import editing, named
from gmscreen.views.rows import Action

from .summary import standing

SWEEP = Action("X", "clear the fallen", "sweep")
FOES_TURN = Action("f", "all foes attack", "foes attack")
END = Action("F", "end fight", "fight end")
FIRST_KEYS = 3


def no_foe_stands(game: Game) -> bool:
    """Whether the fight is won. One among survivors alone never is."""
    theirs = [who for who in fighters(game) if who.foe]
    return not standing(theirs) and any(who.foe for who in game.all(Person))


def fighter_keys(context: ViewContext, who: Person) -> list[Action]:
    game = context.game
    order = game.one(Fight).order
    name = named(context, who)
    own = keys_of(context, who)
    if who.paused or not fight_at(game, who.place):
        return own
    if who.place != fight_place(game):
        return [to_the_fight(game, who.place, "enter"), *own]
    if who.id not in order:
        return [Action("enter", "join", f"fight add {name}"), *own]
    place = order.index(who.id) + 1
    keys = [Action("l", "leave", f"fight remove {name}")]
    if place > 1:
        keys.append(Action("[", "earlier", f"fight move {name} {place - 1}"))
    if place < len(order):
        keys.append(Action("]", "later", f"fight move {name} {place + 1}"))
    if who.foe and who.id == game.one(Fight).turn:
        own.insert(0, FOES_TURN)
    if no_foe_stands(game):
        own.insert(0, END)
    return own[:FIRST_KEYS] + keys + own[FIRST_KEYS:]


@fills(slots.FIGHT.keys)
def fight_keys(context: ViewContext) -> Iterator[Action]:
    """Foes and a new fight go to where the selection is."""
    game, place = context.game, selected_place(context)
    fight_here = fight_at(game, place)
    adding = at_place_option(game, "foe joins" if fight_here else "foe", place)
    starting = at_place_option(game, "fight", place)
    if not fight_here:
        yield Action("a", "add foes", adding, asks=("count",))
        yield Action("f", "fight", starting)
    if fighting(game):
        yield from _keys_of_the_fight(context, is_selected=place == fight_place(game))
    if fight_here:
        yield Action("a", "add foes", adding, asks=("count",))
    else:
        yield Action("S", "with surprise", f"{starting} surprise=party")
        yield Action("Z", "foes have surprise", f"{starting} surprise=foes")
        yield Action("F", "fight…", starting, "form")
    yield Action("E", "foes…", adding, "form")
    yield SWEEP


def _keys_of_the_fight(context: ViewContext, *, is_selected: bool) -> Iterator[Action]:
    yield Action("space", "next turn", "next")
    if len(all_fights(context.game)) > 1:
        yield Action("<", "other fight", "fight switch")
    if is_selected:
        if no_foe_stands(context.game):
            yield FOES_TURN._replace(label="")
        else:
            yield FOES_TURN
        yield END
        hidden = context.game.one(Fight).hidden
        yield editing("fight.hidden", hidden)[0]._replace(key="Z", label="show order" if hidden else "hide order")
