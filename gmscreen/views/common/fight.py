"""The Fight pane's cards: the turn order, those outside it, and what the selected one's turn needs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from gmscreen.rules.common.fights.turns import Fight, fighters, fighting
from gmscreen.rules.common.people.party import foes, party
from gmscreen.rules.kernel import Person
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import editing, empty, named
from gmscreen.views.lines import SECRET, Line, joined, line, text_of
from gmscreen.views.rows import BLANK, Action, Row

from .clock import round_timers
from .fight_summary import sides_card, standing
from .lately import last_blows_card
from .names import short_name
from .people import keys_of, person_line, room_for_names, troubles
from .sheet import brief_facts, facts_that_fit, state_of

SWEEP = Action("X", "clear the fallen", "sweep")
ORDER = "order"
"""The name of the card that has the turn order."""
FIRST_KEYS = 3
MARGIN = 4
"""The mark of the turn, and the letter."""


@fills(slots.STATUS, 25)
def whose_turn(context: ViewContext) -> Iterator[Line]:
    fight = context.game.one(Fight)
    if who := context.game.find(Person, fight.turn):
        yield line((f"Round {fight.round} ", "dim"), (short_name(who.name, 12), "accent"))


@fills(slots.FIGHT.lists, 10)
def who_fights(context: ViewContext) -> Iterator[Card]:
    game = context.game
    fight = game.one(Fight)
    seated = set(fight.order)
    other_foes = [who for who in foes(game) if who.id not in seated]
    survivors = [who for who in party(game) if who.id not in seated]
    if seated:
        yield _order_card(context, fight)
        note = "take no turn; Enter joins"
        yield Card("foes", "Foes", partial(_in_brief, people=other_foes), note)
        yield Card("survivors", "Survivors", partial(_in_brief, people=survivors), note)
    else:
        rows = partial(_foes_waiting, people=other_foes)
        yield Card("foes", "Foes", rows, grows=bool(other_foes), least_rows=len(other_foes) + 1)
        if survivors:
            rows = partial(_spaced, people=survivors)
            yield Card("survivors", "Survivors", rows, grows=True, least_rows=len(survivors))
    yield Card("timers", "Timers", round_timers)
    fallen = [who for who in game.all(Person) if who.foe and who.gone]
    note = f"{context.keys.get(SWEEP.key, SWEEP.key)} clears them"
    yield Card("fallen", "Fallen", partial(_in_brief, people=fallen), note)


def _order_card(context: ViewContext, fight: Fight) -> Card:
    people = fighters(context.game)
    theirs = standing([who for who in people if who.foe])
    notes = []
    if theirs:
        notes.append(f"{standing(people) - theirs} against {theirs}")
    if fight.round == 1 and fight.surprise:
        notes.append("surprise")
    title = f"Turn order {SECRET[0]}" if fight.hidden else "Turn order"
    rows = partial(_order, people=people)
    return Card(ORDER, title, rows, ", ".join(notes), grows=True, least_rows=len(people) + 1)


def _order(context: ViewContext, people: Sequence[Person]) -> Iterator[Row]:
    if not standing([who for who in people if who.foe]) and any(who.foe for who in context.game.all(Person)):
        yield from empty(context, "No foe stands.", "F", "ends the fight")
        context = replace(context, height=context.height - 1)
    yield from _spaced(context, people)


def _foes_waiting(context: ViewContext, people: Sequence[Person]) -> Iterator[Row]:
    if not people:
        yield from empty(context, "No fight is on.", "a", "adds foes")
        return
    yield from empty(context, "No fight is on.", "f", "starts one")
    yield from _spaced(replace(context, height=context.height - 1), people)


def _in_brief(context: ViewContext, people: Sequence[Person]) -> Iterator[Row]:
    return _spaced(replace(context, height=0), people)


def _spaced(context: ViewContext, people: Sequence[Person]) -> Iterator[Row]:
    """Where there is room, each has a second row for what ails them and how they fight, and then a blank one."""
    turn = context.game.one(Fight).turn
    inner = replace(context, width=context.width - 2)
    names = room_for_names(inner, people)
    roomy = 2 * len(people) <= context.height

    def first_line(who: Person) -> Line:
        mark = "▶ " if who.id == turn else "  "
        return line((mark, "accent"), person_line(inner, who, names, with_troubles=not roomy))

    for place, who in enumerate(people):
        if place and 3 * len(people) - 1 <= context.height:
            yield BLANK
        yield Row(partial(first_line, who), who.id, partial(_fighter_keys, context, who), leads=who.id == turn)
        if roomy:
            yield Row(partial(_second_line, context, who))


def _second_line(context: ViewContext, who: Person) -> Line:
    if who.paused:
        return ()
    how = text_of(joined(context.fill(slots.FIGHTER_LINE, who), " · ")) or ", ".join(who.traits)
    return line(" " * MARGIN, joined([troubles(context, who, context.width - MARGIN), line((how, "dim"))], " · "))


def _fighter_keys(context: ViewContext, who: Person) -> list[Action]:
    order = context.game.one(Fight).order
    name = named(context, who)
    own = keys_of(context, who)
    if not order or who.paused:
        return own
    if who.id not in order:
        return [Action("enter", "join", f"fight add {name}"), *own]
    place = order.index(who.id) + 1
    keys = [Action("l", "leave", f"fight remove {name}")]
    if place > 1:
        keys.append(Action("[", "earlier", f"fight move {name} {place - 1}"))
    if place < len(order):
        keys.append(Action("]", "later", f"fight move {name} {place + 1}"))
    return own[:FIRST_KEYS] + keys + own[FIRST_KEYS:]


@fills(slots.FIGHT.details, 10)
def the_sides(context: ViewContext) -> Iterator[Card]:
    game = context.game
    yield sides_card(fighters(game) or party(game) + foes(game))


@fills(slots.FIGHT.details, 20)
def the_fighter(context: ViewContext) -> Iterator[Card]:
    turn = context.game.one(Fight).turn
    who = context.thing(Person) or context.game.find(Person, turn)
    if not who:
        return
    title = f"{who.name}'s turn" if who.id == turn else who.name
    rows = partial(_turn_and_sheet, who=who)
    least = max(10, context.height // 3)
    if not context.skimmed:
        least = context.height - 2
    yield Card("fighter", title, rows, state_of(context, who), detail=True, grows=True, least_rows=least)


def _turn_and_sheet(context: ViewContext, who: Person) -> list[Row]:
    """What a turn needs, then as much of the sheet as fits, until the GM steps into it."""
    rows = list(context.fill(slots.FIGHTER, who))
    if rows:
        rows.append(BLANK)
    if not context.skimmed:
        return [*rows, *context.fill(slots.SHEET, who)]
    return rows[: context.height - 1] + facts_that_fit(brief_facts(context, who), context.height - len(rows))


@fills(slots.FIGHT.details, 90)
def the_last_blows(context: ViewContext) -> Iterator[Card]:
    yield last_blows_card()


@fills(slots.FIGHT.keys)
def fight_keys(context: ViewContext) -> Iterator[Action]:
    adding = "foe joins" if fighting(context.game) else "foe"
    add_foes = Action("a", "add foes", adding, asks=("count",))
    if fighting(context.game):
        yield Action("space", "next turn", "next")
        yield Action("F", "end fight", "fight end")
        yield add_foes
        hidden = context.game.one(Fight).hidden
        yield editing("fight.hidden", hidden)[0]._replace(key="Z", label="show order" if hidden else "hide order")
    else:
        yield add_foes
        yield Action("f", "fight", "fight")
        yield Action("S", "with surprise", "fight surprise=party")
        yield Action("Z", "foes have surprise", "fight surprise=foes")
        yield Action("F", "fight…", "fight", "form")
    yield Action("E", "foes…", adding, "form")
    yield SWEEP
