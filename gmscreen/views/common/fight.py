"""The Fight pane: turn order, with the selected one's numbers in sight."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from gmscreen.rules.common.fights.turns import Fight, fighters, fighting
from gmscreen.rules.common.people.party import foes, party
from gmscreen.rules.kernel import Person
from gmscreen.views import slots
from gmscreen.views.context import TALL, ViewContext, fills
from gmscreen.views.kit import LABEL, editing, empty, guide, named, says_none
from gmscreen.views.lines import Line, joined, line, text_of
from gmscreen.views.rows import BLANK, Action, Row, heading

from .clock import round_timers
from .names import short_name
from .people import person_line, room_for_names
from .sheet import sheet_rows

SWEEP = Action("X", "clear the fallen", "sweep")


@fills(slots.STATUS, 25)
def whose_turn(context: ViewContext) -> Iterator[Line]:
    fight = context.game.one(Fight)
    if who := context.game.find(Person, fight.turn):
        yield line((f"Round {fight.round} ", "dim"), (short_name(who.name, 12), "accent"))


def _fighters(context: ViewContext, people: list[Person]) -> Iterator[Row]:
    """Where the pane is tall and they are few, a second line says how each one fights."""
    turn, inner = context.game.one(Fight).turn, replace(context, width=context.width - 2)
    roomy = context.height >= TALL and 2 * len(context.game.all(Person)) < context.height - 4

    def first(who: Person) -> Line:
        return line(
            ("▶ " if who.id == turn else "  ", "accent"), person_line(inner, who, room_for_names(inner, people))
        )

    def second(who: Person) -> Line:
        return line((f"      {text_of(joined(context.fill(slots.FIGHTER_LINE, who), ' · '))}", "dim"))

    for who in people:
        yield Row(partial(first, who), who.id, partial(_fighter_keys, context, who), leads=who.id == turn)
        if roomy and not who.paused and text_of(details := second(who)).strip():
            yield Row(details)


def _fighter_keys(context: ViewContext, who: Person) -> list[Action]:
    order, name = context.game.one(Fight).order, named(context, who)
    keys = []
    if who.id in order:
        place = order.index(who.id) + 1
        keys.append(Action("l", "leave", f"fight remove {name}"))
        keys += [Action("[", "earlier", f"fight move {name} {place - 1}")] * (place > 1)
        keys += [Action("]", "later", f"fight move {name} {place + 1}")] * (place < len(order))
    own = list(context.fill(slots.PERSON_KEYS, who))
    if order and who.id not in order and not who.paused:
        return [Action("enter", "join", f"fight add {name}"), *own]
    return own[:3] + keys + own[3:]


@fills(slots.FIGHTER_LINE, 80)
def talents(context: ViewContext, who: Person) -> Iterator[Line]:
    yield line(", ".join(who.traits))


def _the_fight(context: ViewContext, fight: Fight) -> Iterator[Row]:
    game, people = context.game, fighters(context.game)
    ours, theirs = (sum(who.count for who in people if who.foe == foe and who.status == "ok") for foe in (False, True))
    notes = [f"{ours} against {theirs}"] * bool(theirs) + ["surprise"] * (fight.round == 1 and bool(fight.surprise))
    yield heading(f"Round {fight.round}", ", ".join(notes + ["order hidden"] * fight.hidden))
    yield from _fighters(context, people)
    if not theirs and any(who.foe for who in game.all(Person)):
        yield from empty(context, "No foe stands.", "F", "ends the fight")
    yield from round_timers(context)


@fills(slots.FIGHT.main)
def turn_order(context: ViewContext) -> Iterator[Row]:
    game, order = context.game, set(context.game.one(Fight).order)
    others = [who for who in game.all(Person) if who.foe and who.id not in order]
    if order:
        yield from _the_fight(context, game.one(Fight))
    else:
        yield from empty(context, "No fight is on.", *(("f", "starts one") if foes(game) else ("a", "adds foes")))
    outside = "take no turn; Enter joins" * bool(order)
    for title, note, people in (
        ("Foes", outside, [who for who in others if not who.gone]),
        ("Survivors", outside, [who for who in party(game) if who.id not in order]),
        ("Fallen", f"{context.keys.get(SWEEP.key, SWEEP.key)} clears them", [who for who in others if who.gone]),
    ):
        if people:
            yield from (BLANK, heading(title, note), *_fighters(context, people))


@fills(slots.FIGHT.side)
def the_fighter(context: ViewContext) -> Iterator[Row]:
    """What a turn needs, then as much of the sheet in brief as fits, until the GM steps into it."""
    if who := context.thing(Person) or context.game.find(Person, context.game.one(Fight).turn):
        turn = list(context.fill(slots.FIGHTER, who))
        room = min(context.height, TALL) - len(turn) - 2
        name, sheet = heading(who.name), sheet_rows(replace(context, height=room + 1), who)
        if context.skimmed:
            sheet = _whole_facts([row for row in sheet if not says_none(row)], room)
        yield from (name, *turn, *sheet)
    else:
        yield from guide(
            context,
            "Fights",
            "A fight puts the survivors and their foes in order, and each round moves the clock.",
            "What the selected one's turn needs is shown here.",
        )


def _whole_facts(rows: list[Row], room: int) -> list[Row]:
    """The first rows, less a fact whose last lines would be cut off."""
    while 0 < room < len(rows) and not rows[room].key and text_of(rows[room].shown()).startswith(" " * LABEL):
        room -= 1
    return rows[: max(0, room)]


@fills(slots.FIGHT.keys)
def fight_keys(context: ViewContext) -> Iterator[Action]:
    adding = "foe joins" if fighting(context.game) else "foe"
    foes = Action("a", "add foes", adding, asks=("count",))
    if fighting(context.game):
        yield from (Action("space", "next turn", "next"), Action("F", "end fight", "fight end"), foes)
        hidden = context.game.one(Fight).hidden
        yield editing("fight.hidden", hidden)[0]._replace(key="Z", label="show order" if hidden else "hide order")
    else:
        yield from (foes, Action("f", "fight", "fight"))
        yield Action("S", "with surprise", "fight surprise=party")
        yield Action("Z", "foes have surprise", "fight surprise=foes")
        yield Action("F", "fight…", "fight", "form")
    yield Action("E", "foes…", adding, "form")
    yield SWEEP
