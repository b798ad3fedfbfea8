"""Someone as a row of a list: their letter, their name, their health, and what ails them."""

from collections.abc import Iterator, Sequence
from functools import partial

from rich.cells import cell_len

from gmscreen.rules.common.people.party import Team, own_time
from gmscreen.rules.common.stock.items import held_by
from gmscreen.rules.kernel import Person, number, span
from gmscreen.views import slots
from gmscreen.views.cards import Gauge
from gmscreen.views.common.world.whereabouts import moving_on, noise_here
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import managing, named
from gmscreen.views.lines import SECRET, Line, Style, bar, cell, joined, line, secret_if, width_of
from gmscreen.views.rows import Action, Row

from .short_names import short_name

FEW = 16
FIGURE = 7
SHORTEST_GAUGE, LONGEST_GAUGE = 4, 36
ROOM_FOR_TROUBLES = 14
ROOM_FOR_A_COUNTDOWN = 34


def _name(who: Person) -> str:
    return f"{who.name} ×{who.count}" if who.count > 1 else who.name


def room_for_names(context: ViewContext, people: Sequence[Person]) -> int:
    """No more than the longest needs, where there are few enough to measure."""
    most = max(8, min(24, context.width // 3))
    if len(people) > FEW:
        return most
    return min(most, max((cell_len(_name(who)) + 2 for who in people), default=0))


def gauge_line(gauge: Gauge, width: int) -> Line:
    """Its bar and its figure, in so many cells."""
    figure = cell(gauge.text, max(FIGURE, len(gauge.text) + 1), "strong", right=True)
    return line(bar(gauge.value, gauge.most, max(SHORTEST_GAUGE, width - len(figure[0])), gauge.style), figure)


def ailments(context: ViewContext, who: Person) -> list[Line]:
    return [each for each in context.fill(slots.GLANCE, who) if each]


def troubles(context: ViewContext, who: Person, width: int) -> Line:
    """What ails them. What does not fit is counted, and the sheet has it."""
    facts = ailments(context, who)
    facts += [line((f"{gauge.label} ", "dim"), (gauge.text, gauge.style)) for gauge in _other_gauges(context, who)]
    shown, left_out = joined(facts, " · "), 0
    while width_of(shown) > width and left_out < len(facts) - 1:
        left_out += 1
        shown = line(joined(facts[:-left_out], " · "), (f" +{left_out}", "warn"))
    return shown


def _other_gauges(context: ViewContext, who: Person) -> list[Gauge]:
    return [gauge for gauge in list(context.fill(slots.VITALS, who))[1:] if gauge.value]


def person_line(context: ViewContext, who: Person, names: int, *, with_troubles: bool = True) -> Line:
    """`names` is the room for the name."""
    style: Style = "warn" if who.foe else "strong"
    if who.paused:
        style = "dim"
    name = line((short_name(_name(who), names - width_of(secret_if(who.hidden))), style), secret_if(who.hidden))
    start = line(cell("" if who.gone else who.letter, 2, "key"), name, " " * (names + 1 - width_of(name)))
    room = context.width - width_of(start)
    if who.paused:
        return line(start, (who.status, "dim"))
    health = next(context.fill(slots.VITALS, who))
    if not with_troubles:
        return line(start, gauge_line(health, min(room, LONGEST_GAUGE + FIGURE)))
    gauge = gauge_line(health, min(room // 2, room - ROOM_FOR_TROUBLES, LONGEST_GAUGE - FIGURE))
    return line(start, gauge, " ", troubles(context, who, room - width_of(gauge) - 1))


def _second_line(context: ViewContext, who: Person) -> Line:
    """What ails them, and then what they are good at and what they carry."""
    known_for = [", ".join(context.game.core.talents(context.game, who)), carried(context, who)]
    rest = [line((each, "dim")) for each in known_for if each]
    return line("  ", joined([troubles(context, who, context.width - 2), *rest], " · "))


def people_rows(context: ViewContext, people: Sequence[Person], room: int, names: int = 0) -> Iterator[Row]:
    """Two rows for each, if there is `room` for that."""
    roomy = 2 * len(people) <= room
    names = names or room_for_names(context, people)
    for who in people:
        spans = partial(person_line, context, who, names, with_troubles=not roomy)
        yield Row(spans, who.id, partial(keys_of, context, who))
        if roomy and not who.paused:
            yield Row(partial(_second_line, context, who))


def keys_of(context: ViewContext, who: Person) -> list[Action]:
    return list(context.fill(slots.PERSON_KEYS, who))


def carried(context: ViewContext, who: Person) -> str:
    items = held_by(context.game, who)
    return ", ".join(item.name if item.count == 1 else f"{number(item.count)} {item.name}" for item in items)


@fills(slots.GLANCE, 5)
def down_or_bitten(context: ViewContext, who: Person) -> Iterator[Line]:
    if who.down:
        yield line(("down", "bad"))
    if who.turns_at is not None:
        left = span(max(0, who.turns_at - own_time(context.game, who)))
        yield line(
            (f"bitten, turns in {left}" if context.width >= ROOM_FOR_A_COUNTDOWN else "bitten", "bad"), " ", SECRET
        )


@fills(slots.PERSON_KEYS, 50)
def keys_for_a_trip(context: ViewContext, who: Person) -> Iterator[Action]:
    if who.paused or who.nowhere:
        return
    if who.in_party and (team := context.game.find(Team, who.team)):
        yield Action("O", "come home", f"home {named(context, team)} who={named(context, who)}")
        yield from moving_on(context, team)
    yield from noise_here(context.game, who.place)


@fills(slots.PERSON_KEYS, 80)
def keys_for_anyone(context: ViewContext, who: Person) -> Iterator[Action]:
    name = named(context, who)
    if who.gone:
        yield Action("A", "bring back", f"set {name}.status=ok")
        if who.gone in ("dead", "turned"):
            yield Action("W", "rise as a walker", f"rise {name}")
    elif who.absent:
        yield Action("A", "back in play", f"back {name}")
    else:
        yield Action("H", "heal", f"heal {name}")
        yield Action("I", "infect", f"infect {name}")
        if who.in_party:
            yield Action("A", "set aside", f"absent {name}")
            yield Action("Q", "retire", f"retire {name}")
        yield Action("K", "kill", f"kill {name}")
        if who.count == 1:
            yield Action("~", "change sides", f"side {name}")
    yield from managing(context, who)
