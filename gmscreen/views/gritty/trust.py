"""The Trust pane: each group's level, its marks and its log."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.gritty.numbers import GrittyRules
from gmscreen.rules.gritty.trust import LEVELS, Group, shifted, trust_log
from gmscreen.rules.kernel import counted
from gmscreen.rules.kernel.text import spell
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import empty, fact, field, guide, managing, named, title
from gmscreen.views.lines import Line, Style, cell, joined, line, pips
from gmscreen.views.rows import BLANK, Action, Row, heading, paragraph

_STYLES: dict[str, Style] = {"hostile": "bad", "neutral": "", "trusted": "good"}
DEEPEST = 1_000_000


def group_line(context: ViewContext, group: Group) -> Line:
    marks = context.game.rules(GrittyRules).trust_marks
    good, bad = line(("✓", "good"), pips(group.good, marks, "good")), line(("✗", "bad"), pips(group.bad, marks, "bad"))
    name = cell(group.name, max(6, min(24, context.width - 2 * marks - 13)))
    own = joined(context.fill(slots.GROUP_GLANCE, group))
    return line(name, " ", cell(group.trust, 8, _STYLES[group.trust]), own or line(good, " ", bad))


def group_keys(context: ViewContext, group: Group) -> list[Action]:
    name = named(context, group)
    marks = ("+", "good", "+"), ("-", "bad", "-"), ("B", "betrayal", "betrayal"), ("S", "sacrifice", "sacrifice")
    dealings = [Action(key, label, f"trust {name} {mark}", asks=("what",)) for key, label, mark in marks]
    return [*dealings, Action("T", "trade", f"trade {name}", "form"), *managing(context, group)]


@fills(slots.TRUST.main)
def the_groups(context: ViewContext) -> Iterator[Row]:
    groups = context.game.all(Group)
    yield from [heading("Groups")] if groups else empty(context, "No contact with anyone yet.", "a", "adds a group")
    for group in groups:
        yield Row(partial(group_line, context, group), group.id, partial(group_keys, context, group))


@fills(slots.TRUST.side)
def the_group(context: ViewContext) -> Iterator[Row]:
    if not context.selected:
        yield from guide(
            context,
            "Trust",
            "A group is hostile, neutral or trusted.",
            "Good and bad dealings are marks, and enough of one kind shift it.",
        )
    elif group := context.thing(Group):
        name, marks = named(context, group), context.game.rules(GrittyRules).trust_marks
        yield title(group)
        yield from field(context, "Trust", f"{name}.trust", group.trust, (group.trust, _STYLES[group.trust]))
        if not any(context.fill(slots.GROUP_GLANCE, group)):
            for kind, count, way in ("good", group.good, 1), ("bad", group.bad, -1):
                level = shifted(group.trust, way)
                shown = line(f"{count} of {marks}", (f", then {level}" * (level != group.trust), "dim"))
                yield from field(context, kind.capitalize(), f"{name}.{kind}", count, shown)
        yield from field(context, "Notes", f"{name}.notes", group.notes)


@fills(slots.TRUST.side, 80)
def its_log(context: ViewContext) -> Iterator[Row]:
    if not (group := context.thing(Group)):
        return
    depth = int(context.options.get("trust.depth", max(4, context.height - 6)))
    entries = trust_log(context.game, group, depth)
    yield BLANK
    if not entries:
        yield from empty(context, "No dealings yet.", "+", "logs a good one, and - a bad one")
    for place, (ruling, text) in enumerate(entries):
        style: Style = "bad" if text.startswith(("✗", "betrayal")) else ""
        spans = line(cell(f"Day {ruling.day}", 7, "dim"), (spell(text, context.game.name_of), style))
        keys = [Action("enter", "open in the log", sets={"pane": "log", "selected": str(ruling.number)})]
        first, *rest = paragraph(spans, context.width, indent=7, key=f"{ruling.number} {place}", actions=keys)
        older = (
            Action("", "", sets={"trust.depth": str(min(depth * 2, DEEPEST))}) if place == len(entries) - 1 else None
        )
        yield from (first._replace(reached=older), *rest)


@fills(slots.TRUST.main, 90, tall=True)
def how_it_moves(context: ViewContext) -> Iterator[Row]:
    rules = context.game.rules(GrittyRules)
    run = f"{counted(rules.trust_marks, 'mark')}{' in a row' * rules.trust_streak}"
    yield from (BLANK, heading("How trust moves", ", ".join(LEVELS)))
    yield from fact(context, "✓ Good", f"{run}: up one level")
    yield from fact(context, "✗ Bad", f"{run}: down one level")
    yield from fact(context, "Sacrifice", "up one level at once")
    yield from fact(context, "Betrayal", "hostile at once")


@fills(slots.TRUST.keys)
def trust_keys(context: ViewContext) -> Iterator[Action]:
    yield Action("a", "add", "group", asks=("trust",))
