"""The Trust pane: the groups, and where the selected one stands."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.common.world.places import place_name
from gmscreen.rules.gritty.npcs import members
from gmscreen.rules.gritty.numbers import GrittyRules
from gmscreen.rules.gritty.trust import LEVELS, Group, shifted
from gmscreen.rules.kernel import Person, counted
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.clock.pane import pane_of
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.drawing import centred
from gmscreen.views.kit import empty, field, guide, managing, named
from gmscreen.views.lines import SECRET, Line, bar, cell, fitted, joined, line, marked, pips, width_of
from gmscreen.views.rows import BLANK, Action, Row

from .dealings import STYLES

DEALINGS = ("+", "good", "+"), ("-", "bad", "-"), ("B", "betrayal", "betrayal"), ("S", "sacrifice", "sacrifice")
"""Each kind's key, label and mark."""
LONGEST_NAME = 24
ROOMY = 24
"""From this height of the column, the cards are spaced out."""


def group_line(context: ViewContext, group: Group) -> Line:
    marks = context.game.rules(GrittyRules).trust_marks
    counts = line(("✓", "good"), pips(group.good, marks, "good"), " ", ("✗", "bad"), pips(group.bad, marks, "bad"))
    room = max(6, min(LONGEST_NAME, context.width - width_of(counts) - 10))
    name = fitted(marked(line(group.name), room, secret=group.hidden), room)
    own = joined(context.fill(slots.GROUP_GLANCE, group))
    return line(name, " ", cell(group.trust, 9, STYLES[group.trust]), own or counts)


def group_keys(context: ViewContext, group: Group) -> list[Action]:
    name = named(context, group)
    dealings = [Action(key, label, f"trust {name} {mark}", asks=("what",)) for key, label, mark in DEALINGS]
    return [
        *dealings,
        Action("T", "trade", f"trade {name}", "form"),
        _adding_member(context, group),
        *managing(context, group),
    ]


def _adding_member(context: ViewContext, group: Group) -> Action:
    return Action("A", "new member", f"npc group={named(context, group)}")


@fills(slots.TRUST.lists, 10)
def the_groups(context: ViewContext) -> Iterator[Card]:
    yield Card("groups", "Groups", _groups)


def _groups(context: ViewContext) -> Iterator[Row]:
    groups = context.game.all(Group)
    if not groups:
        yield from empty(context, "No contact with anyone yet.", "a", "adds a group")
        yield BLANK
        yield from guide(context, _how_trust_moves(context))
    has_room = context.height >= ROOMY and len(groups) * 6 <= context.height
    for place, group in enumerate(groups):
        if has_room and place:
            yield BLANK
        yield Row(partial(group_line, context, group), group.id, partial(group_keys, context, group))
        if has_room:
            yield Row(_scale(group, context.width))


def _how_trust_moves(context: ViewContext) -> str:
    marks = counted(context.game.rules(GrittyRules).trust_marks, "dealing")
    return f"A group is hostile, neutral or trusted. It moves one level after {marks} of a kind, good or bad."


def _scale(group: Group, width: int) -> Line:
    """A stretch for each level, with the group's own filled."""
    each = max(1, (width - 2) // len(LEVELS))
    return joined((bar(int(level == group.trust), 1, each, STYLES[level] or "accent") for level in LEVELS), " ")


@fills(slots.TRUST.details, 10)
def the_group(context: ViewContext) -> Iterator[Card]:
    if group := context.thing(Group):
        title = f"{group.name} {SECRET[0]}" if group.hidden else group.name
        yield Card("standing", title, partial(_standing, group=group), detail=True)


def _standing(context: ViewContext, group: Group) -> Iterator[Row]:
    name = named(context, group)
    each = max(1, (context.width - 2) // len(LEVELS))
    labels = []
    for level in LEVELS:
        label = line((level, "dim"))
        if level == group.trust:
            label = line((level.upper(), STYLES[level] or "strong"))
        labels.append(fitted(centred(label, each), each))
    yield Row(_scale(group, context.width))
    yield Row(joined(labels, " "))
    if context.height >= ROOMY:
        yield BLANK
    yield from field(context, "Trust", f"{name}.trust", group.trust, (group.trust, STYLES[group.trust]))
    if not any(context.fill(slots.GROUP_GLANCE, group)):
        yield from field(context, "Good", f"{name}.good", group.good, _marks(context, group, group.good, 1))
        yield from field(context, "Bad", f"{name}.bad", group.bad, _marks(context, group, group.bad, -1))
    yield from field(context, "Notes", f"{name}.notes", group.notes)


def _marks(context: ViewContext, group: Group, count: int, direction: int) -> Line:
    """The marks of one kind, and the level that they lead to."""
    marks, width = context.game.rules(GrittyRules).trust_marks, max(3, context.width - 34)
    gauge = bar(count, marks, width, "good" if direction > 0 else "bad", range(1, min(marks, width)))
    spans = line(gauge, f" {count} of {marks}")
    level = shifted(group.trust, direction)
    if level == group.trust:
        return spans
    return line(spans, (f", then {level}", "dim"))


@fills(slots.TRUST.details, 30)
def its_members(context: ViewContext) -> Iterator[Card]:
    if group := context.thing(Group):
        yield Card("members", "Members", partial(_members, group=group), detail=True)


def _members(context: ViewContext, group: Group) -> Iterator[Row]:
    people = members(context.game, group)
    name_width = min(LONGEST_NAME, max((len(who.name) + 2 for who in people), default=0))
    for who in people:
        spans = partial(_member_line, context, who, name_width)
        yield Row(spans, f"member {who.id}", partial(_member_keys, context, group, who))


def _member_line(context: ViewContext, who: Person, name_width: int) -> Line:
    name = fitted(marked(line((who.name, "strong")), name_width, secret=who.hidden), name_width)
    hostile = line(("hostile", "bad")) if who.foe else ()
    notes = [hostile, line((place_name(context.game, who.place), "dim")), line(who.known)]
    return line(name, " ", joined(notes, " · "))


def _member_keys(context: ViewContext, group: Group, who: Person) -> list[Action]:
    """A dealing logged from a member's row names them."""
    name, member = named(context, group), named(context, who)
    dealings = [
        Action(key, label, f"trust {name} {mark} with={member}", asks=("what",)) for key, label, mark in DEALINGS
    ]
    return [
        *dealings,
        Action("enter", "open sheet", sets={"pane": pane_of(who), "selected": who.id}),
        Action("x", "leaves the group", f"member {member}"),
        _adding_member(context, group),
    ]


@fills(slots.TRUST.keys)
def trust_keys(context: ViewContext) -> Iterator[Action]:
    yield Action("a", "add", "group", asks=("trust",))
