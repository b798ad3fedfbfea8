"""The Fight pane's cards: the turn order, those outside it, and what the selected one's turn needs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from gmscreen.rules.common.fights.attention import all_fights, fight_at, fight_place
from gmscreen.rules.common.fights.turns import Fight, fighters, fighting
from gmscreen.rules.common.people.party import Team, foes, party
from gmscreen.rules.common.world.individuals import is_individual
from gmscreen.rules.common.world.places import place_name, survivors_at
from gmscreen.rules.kernel import Game, Id, Person, counted, quoted
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.clock.pane import round_timers
from gmscreen.views.common.log.lately import last_blows_card
from gmscreen.views.common.people.rows import person_line, room_for_names, troubles
from gmscreen.views.common.people.secret_marks import marked_sheet
from gmscreen.views.common.people.sheet import brief_facts, facts_that_fit, state_of
from gmscreen.views.common.people.short_names import short_name
from gmscreen.views.common.world.whereabouts import foes_at, place_title
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import empty
from gmscreen.views.lines import SECRET, Line, joined, line, spread, text_of
from gmscreen.views.rows import BLANK, Action, Row

from .keys import SWEEP, fighter_keys, no_foe_stands
from .summary import sides_card, standing

ORDER = "order"
"""The name of the card that has the turn order."""
FEW_FALLEN = 3
MARGIN = 4
"""The mark of the turn, and the letter."""


@fills(slots.STATUS, 25)
def whose_turn(context: ViewContext) -> Iterator[Line]:
    fight = context.game.one(Fight)
    if who := context.game.find(Person, fight.turn):
        yield line((f"Round {fight.round} ", "dim"), (short_name(who.name, 12), "accent"))


@fills(slots.FIGHT.lists, 10)
def who_fights(context: ViewContext) -> Iterator[Card]:
    """The fight that is on, then each other place that has survivors, and then the foes whom nobody faces."""
    game = context.game
    places = _places_in_play(game)
    if fighting(game):
        yield from _the_fight(context)
        places.remove(fight_place(game))
    elif len(places) == 1:
        yield from _before_a_fight(context, places.pop())
    for place in places:
        yield _place_card(context, place)
    yield Card("timers", "Timers", round_timers)
    yield Card("elsewhere", "Foes elsewhere", _foes_elsewhere)
    fallen = [who for who in game.all(Person) if who.foe and who.gone]
    note = ""
    if not all(is_individual(game, who) for who in fallen):
        note = f"{context.keys.get(SWEEP.key, SWEEP.key)} clears them"
    yield Card("fallen", "Fallen", partial(_fallen, people=fallen), note)


def _places_in_play(game: Game) -> list[Id | None]:
    """Where there are survivors or a fight. Those with foes come first, and the base is there if it has anyone."""
    with_foes = {who.place for who in foes(game)}
    places = [who.place for who in party(game)] + [fight_place(game, fight) for fight in all_fights(game)]
    if None in with_foes or not places:
        places.append(None)
    return sorted(dict.fromkeys(places), key=lambda place: place not in with_foes)


def _the_fight(context: ViewContext) -> Iterator[Card]:
    game = context.game
    fight, place = game.one(Fight), fight_place(game)
    yield _order_card(context, fight)
    seated = set(fight.order)
    for title, people in ("Foes", foes_at(game, place)), ("Survivors", survivors_at(game, place)):
        outside = [who for who in people if who.id not in seated]
        yield Card(title.lower(), title, partial(_in_brief, people=outside), "take no turn; Enter joins")


def _before_a_fight(context: ViewContext, place: Id | None) -> Iterator[Card]:
    theirs, ours = foes_at(context.game, place), survivors_at(context.game, place)
    yield Card("foes", "Foes", partial(_foes_waiting, people=theirs), grows=bool(theirs), least_rows=len(theirs) + 1)
    if ours:
        yield Card("survivors", "Survivors", partial(_spaced, people=ours), grows=True, least_rows=len(ours))


def _place_card(context: ViewContext, place: Id | None) -> Card:
    game = context.game
    theirs = foes_at(game, place)
    people = survivors_at(game, place) + theirs
    title, name = place_title(game, place), f"at {place}"
    if fight := fight_at(game, place):
        note = f"round {fight.round}; Enter turns to it"
        return Card(name, title, partial(_spaced, people=people), note, grows=True, least_rows=len(people))
    key, does = ("f", "starts a fight") if theirs else ("a", "adds foes")
    note = f"{context.keys.get(key, key)} {does} here"
    if fighting(game):
        return Card(name, title, partial(_in_brief, people=people), note)
    return Card(name, title, partial(_spaced, people=people), note, grows=True, least_rows=len(people))


def _foes_elsewhere(context: ViewContext) -> Iterator[Row]:
    """Those who were left behind, or who wait to be met: a row for each place."""
    game = context.game
    in_play = _places_in_play(game)
    counts: Counter[Id] = Counter()
    for who in foes(game):
        if who.place and who.place not in in_play and not who.nowhere:
            counts[who.place] += who.count
    for place, count in counts.items():
        name = place_name(game, place)
        spans = spread(line(name), line((counted(count, "foe"), "warn")), context.width)
        yield Row(spans, f"{place} foes", [Action("x", "clear them", f"clear {quoted(name)}")])


def _fallen(context: ViewContext, people: Sequence[Person]) -> Iterator[Row]:
    """Many are one row, so that they take no room from those who stand."""
    if len(people) <= FEW_FALLEN:
        return _in_brief(context, people)
    names = ", ".join(who.name for who in people[: context.width])
    return iter([Row(line((f"{len(people)}  ", "strong"), (names, "dim")))])


def _order_card(context: ViewContext, fight: Fight) -> Card:
    people = fighters(context.game)
    theirs = standing([who for who in people if who.foe])
    notes = []
    if theirs:
        notes.append(f"{standing(people) - theirs} against {theirs}")
    if fight.round == 1 and fight.surprise:
        notes.append("surprise")
    title = "Turn order"
    if context.game.all(Team):
        title = place_title(context.game, fight_place(context.game))
    if fight.hidden:
        title += f" {SECRET[0]}"
    rows = partial(_order, people=people)
    return Card(ORDER, title, rows, ", ".join(notes), grows=True, least_rows=len(people) + 1)


def _order(context: ViewContext, people: Sequence[Person]) -> Iterator[Row]:
    if no_foe_stands(context.game):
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
        yield Row(partial(first_line, who), who.id, partial(fighter_keys, context, who), leads=who.id == turn)
        if roomy:
            yield Row(partial(_second_line, context, who))


def _second_line(context: ViewContext, who: Person) -> Line:
    if who.paused:
        return ()
    how = text_of(joined(context.fill(slots.FIGHTER_LINE, who), " · ")) or ", ".join(who.traits)
    return line(" " * MARGIN, joined([troubles(context, who, context.width - MARGIN), line((how, "dim"))], " · "))


@fills(slots.FIGHT.details, 10)
def the_sides(context: ViewContext) -> Iterator[Card]:
    game = context.game
    if fighting(game):
        yield sides_card(fighters(game))
    else:
        place = _places_in_play(game)[0]
        yield sides_card(survivors_at(game, place) + foes_at(game, place))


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
        return [*rows, *marked_sheet(context, who)]
    return rows[: context.height - 1] + facts_that_fit(brief_facts(context, who), context.height - len(rows))


@fills(slots.FIGHT.details, 90)
def the_last_blows(context: ViewContext) -> Iterator[Card]:
    yield last_blows_card()
