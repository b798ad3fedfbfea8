"""A fight from across the room: the round and whose turn it is, and how the two sides stand."""

from collections.abc import Iterator, Sequence
from functools import partial

from gmscreen.rules.common.fights.turns import Fight
from gmscreen.rules.kernel import Person
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.people.large_letters import doubled, large_name
from gmscreen.views.context import ViewContext
from gmscreen.views.kit import health_style
from gmscreen.views.lines import Line, Style, bar, fitted, flowed, line, spread
from gmscreen.views.players.numerals import large
from gmscreen.views.rows import Row

GAP = 3
DIVIDER = "  │  "
ROOM_FOR_HUGE_LETTERS = 40


def round_card(context: ViewContext, fight: Fight) -> Card:
    acting = context.game.find(Person, fight.turn)
    title = f"Round {fight.round}"
    note = ""
    if acting:
        title += f": {acting.name}"
        if following := _after(context, fight, acting):
            note = f"then {following.name}"
    return Card("round", title, partial(_round_and_name, round=fight.round, acting=acting), note)


def _after(context: ViewContext, fight: Fight, acting: Person) -> Person | None:
    place = fight.order.index(acting.id)
    acted = set(fight.acted)
    this_round = [id for id in fight.order[place + 1 :] if id not in acted]
    for id in [*this_round, *fight.order]:
        who = context.game.find(Person, id)
        if who and who.status == "ok":
            return None if who is acting else who
    return None


def _round_and_name(context: ViewContext, round: int, acting: Person | None) -> Iterator[Row]:
    name = acting.name if acting else ""
    style: Style = "warn" if acting and acting.foe else "accent"
    figures = large(str(round), huge=False)
    room = context.width - len(DIVIDER)
    letters = large_name(name, room - len(figures[0]))
    if letters and context.height >= ROOM_FOR_HUGE_LETTERS and 2 * len(figures[0] + letters[0]) <= room:
        figures = doubled(figures)
        letters = doubled(letters)
    for figure, text in zip(figures, letters or ["", name, ""], strict=True):
        yield Row(line((figure, "strong"), (DIVIDER, "dim"), (text, style)))


def standing(people: Sequence[Person]) -> int:
    return sum(who.count for who in people if who.status == "ok")


def sides_card(people: Sequence[Person]) -> Card:
    return Card("sides", "Still standing", partial(_sides, people=people), optional=True)


def _sides(context: ViewContext, people: Sequence[Person]) -> Iterator[Row]:
    ours = [who for who in people if not who.foe]
    theirs = [who for who in people if who.foe]
    if not ours or not theirs:
        return
    half = (context.width - GAP) // 2
    sides = _side(context, "Party", ours, "accent", half), _side(context, "Foes", theirs, "warn", half)
    for left, right in zip(*sides, strict=True):
        yield Row(line(fitted(left, half + GAP), right))


def _side(context: ViewContext, name: str, people: Sequence[Person], style: Style, width: int) -> list[Line]:
    """How many stand, beside the health of them all. In a group, only the one in front is hurt."""
    left = full = hurt = 0
    for who in people:
        health = next(context.fill(slots.VITALS, who))
        left += max(0, health.value) + health.most * (who.count - 1)
        full += health.most * who.count
        if health.value < health.most and health.style != "good" and not who.down:
            hurt += 1
    down = sum(1 for who in people if who.down)
    notes = []
    if down:
        notes.append(line((f"{down} down", "bad")))
    if hurt:
        notes.append(line((f"{hurt} hurt", "warn")))
    figures = large(str(standing(people)), huge=False)
    room = max(1, width - len(figures[0]) - 2)
    beside = [
        spread(line((name, "strong")), line((f"{100 * left // max(1, full)}%", "dim")), room),
        bar(left, full, room, health_style(left, full)),
        flowed(notes, room, " · ")[0] if notes else (),
    ]
    return [line((figure, style), "  ", spans) for figure, spans in zip(figures, beside, strict=True)]
