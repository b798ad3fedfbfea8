"""The Party pane: the group at a glance, and the selected sheet."""

from collections.abc import Iterator
from functools import partial

from rich.cells import cell_len

from gmscreen.rules.common.people.party import Team, own_time, party
from gmscreen.rules.common.stock.items import held_by
from gmscreen.rules.kernel import Id, Person, number, quoted, span
from gmscreen.views import slots
from gmscreen.views.context import TALL, ViewContext, fills
from gmscreen.views.kit import aside, editing, empty, fact, field, guide, managing, named, revealing, says_none
from gmscreen.views.lines import Line, Style, cell, joined, line, width_of
from gmscreen.views.rows import Action, Row, heading

from .names import short_name

FEW = 16


def _room_for_names(context: ViewContext, *, foes: bool) -> int:
    """No more than the longest needs, where there are few enough to measure."""
    most, everyone = max(8, min(24, context.width // 3 - 2)), context.game.all(Person)
    if len(everyone) > FEW:
        return most
    return min(most, max(cell_len(_name(who)) for who in everyone if foes or not who.foe) + 1)


def _name(who: Person) -> str:
    return f"{who.name} ×{who.count}" if who.count > 1 else who.name


def person_line(context: ViewContext, who: Person, *, among_foes: bool = True) -> Line:
    style: Style = "dim" if who.paused or who.hidden else "warn" if who.foe else ""
    room = _room_for_names(context, foes=among_foes)
    name = cell(short_name(_name(who), room), room, style)
    glance = line((who.status, "dim")) if who.paused else _glance(context, who, context.width - room - 2)
    return line(cell(who.letter if not who.gone else "", 2, "key"), name, " ", glance)


def _glance(context: ViewContext, who: Person, width: int) -> Line:
    """What does not fit is counted, and the sheet has it."""
    facts = [each for each in context.fill(slots.GLANCE, who) if each]
    shown, left_out = joined(facts, " "), 0
    while width_of(shown) > width and left_out < len(facts) - 1:
        left_out += 1
        shown = line(joined(facts[:-left_out], " "), (f" +{left_out}", "warn"))
    return shown


def person_row(context: ViewContext, who: Person) -> Row:
    return Row(
        partial(person_line, context, who, among_foes=False), who.id, lambda: list(context.fill(slots.PERSON_KEYS, who))
    )


def _with_details(context: ViewContext, who: Person) -> Iterator[Row]:
    """Where the pane is tall, a second line says what they are good at and what they carry."""
    yield person_row(context, who)
    yield Row(lambda: line((f"    {_details(context, who)}", "dim")))


def _details(context: ViewContext, who: Person) -> str:
    carried = _carried(context, who)
    parts = ", ".join(context.game.core.talents(context.game, who)), carried and f"carries {carried}", who.notes
    return " · ".join(filter(None, parts))


@fills(slots.PARTY_MAIN)
def the_party(context: ViewContext) -> Iterator[Row]:
    survivors = [who for who in context.game.all(Person) if not who.foe]
    teams = context.game.all(Team)
    if not survivors:
        yield from empty(context, "Nobody is here yet.", "a", "adds a survivor")
        return
    roomy = context.height >= TALL and 2 * len(survivors) + len(teams) + 2 <= context.height

    def members(team: Id | None) -> Iterator[Row]:
        for who in survivors:
            if not who.paused and who.team == team:
                yield from _with_details(context, who) if roomy else [person_row(context, who)]

    yield heading("At the base" if teams else "Survivors")
    yield from members(None)
    for team in teams:
        yield Row(
            line((f"Away: {team.name}", "title"), (" hidden" * team.hidden + "  Enter brings them home", "dim")),
            team.id,
            partial(_team_keys, context, team),
        )
        yield from members(team.id)
    if paused := [who for who in survivors if who.paused]:
        yield heading("Out of play")
        yield from (person_row(context, who) for who in paused)


def _team_keys(context: ViewContext, team: Team) -> list[Action]:
    return [Action("enter", "come home", f"home {named(context, team)}"), *managing(context, team)]


@fills(slots.PARTY_KEYS)
def party_keys(context: ViewContext) -> Iterator[Action]:
    yield Action("a", "add", "add", "form")
    yield Action("o", "send out", "away")


@fills(slots.PERSON_KEYS, 80)
def keys_for_anyone(context: ViewContext, who: Person) -> Iterator[Action]:
    name = named(context, who)
    if who.gone:
        yield Action("A", "bring back", f"set {name}.status=ok")
    elif who.absent:
        yield Action("A", "back in play", f"back {name}")
    else:
        yield Action("H", "heal", f"heal {name}")
        yield Action("I", "infect", f"infect {name}")
        if team := context.game.find(Team, who.team if not who.foe else None):
            yield Action("O", "come home", f"home {named(context, team)} who={name}")
        if not who.foe:
            yield Action("A", "set aside", f"absent {name}")
            yield Action("Q", "retire", f"retire {name}")
        yield Action("K", "kill", f"kill {name}")
    yield from managing(context, who)


@fills(slots.GLANCE, 60)
def conditions(context: ViewContext, who: Person) -> Iterator[Line]:
    yield line(("down" * who.down, "bad"))
    yield line(("bitten" * (who.turns_at is not None), "bad"))
    yield line(("hidden" * who.hidden, "dim"))


def sheet_of(context: ViewContext, who: Person) -> Iterator[Row]:
    """One that is too long drops its empty rows, until the GM steps into it."""
    team = context.game.find(Team, who.team)
    state = ", ".join(
        filter(None, [who.status * (who.status != "ok"), team.name if team else "", "hidden" * who.hidden])
    )
    rows = list(context.fill(slots.SHEET, who))
    if context.brief and len(rows) >= context.height:
        rows, state = [row for row in rows if not says_none(row)], f"{state}  → in full".strip()
    yield heading(who.name, state)
    yield from rows


@fills(slots.PARTY_SIDE)
def the_sheet(context: ViewContext) -> Iterator[Row]:
    if who := context.thing(Person):
        yield from sheet_of(context, who)
    elif team := context.thing(Team):
        yield heading(team.name, "away, with what they carry")
        for member in party(context.game):
            if member.team == team.id:
                yield from fact(context, member.name, _carried(context, member))
    else:
        yield from guide(
            context,
            "First steps",
            "Add each survivor here, and their food and water in Stock.",
            "The digits open the panes. The keys at the foot rule on what is selected.",
            "Every ruling is saved at once, and can be undone.",
        )


def _carried(context: ViewContext, who: Person) -> str:
    return ", ".join(f"{number(i.count)} {i.name}" if i.count != 1 else i.name for i in held_by(context.game, who))


@fills(slots.SHEET, 30)
def traits(context: ViewContext, who: Person) -> Iterator[Row]:
    name = named(context, who)
    if who.count > 1:
        yield from field(context, "Count", f"{name}.count", who.count)
    if who.turns_at is not None:
        turning = f"turns in {span(max(0, who.turns_at - own_time(context.game, who)))}"
        keys = [
            Action("enter", "change", f"infect {name}", asks=("lasts",)),
            Action("x", "cure", f"antidote {name}"),
            revealing(context, f"{name}.infected"),
        ]
        yield from fact(context, "Infected", (turning, "bad"), keys)
    yield from field(context, "Traits", f"{name}.traits", who.traits)


@fills(slots.SHEET, 80)
def gear_and_notes(context: ViewContext, who: Person) -> Iterator[Row]:
    name, gear = named(context, who), held_by(context.game, who)
    more = [Action("a", "find", f"gain by={name}", asks=("count",)), Action("g", "from stock", f"give {name}")]
    if not gear:
        yield from fact(context, "Gear", "", [more[0]._replace(key="enter"), *more])
    for place, item in enumerate(gear):
        path, stow = f"{name}.gear.{quoted(item.name)}", Action("S", "stow", f"stow {name} {quoted(item.name)}")
        keys = [*editing(path, item.count, "count"), stow, Action("x", "drop", f"set {path}=0"), *more]
        yield from fact(context, "" if place else "Gear", f"{number(item.count)} {item.name}", keys, item.id)
    yield from field(context, "Notes", f"{name}.notes", who.notes)


@fills(slots.PARTY_ASIDE)
def party_at_the_side(context: ViewContext) -> Iterator[Row]:
    return aside(context, "Party", party(context.game), partial(person_line, among_foes=False), share=3)
