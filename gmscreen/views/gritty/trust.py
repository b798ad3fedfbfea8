"""The Trust pane: each group's level, its marks and its log."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.gritty.numbers import GrittyRules
from gmscreen.rules.gritty.trust import LEVELS, Group, shifted, trust_log
from gmscreen.rules.kernel import counted
from gmscreen.rules.kernel.text import spell

from ..kit import empty, fact, field, guide, managing, named, title
from ..lines import Line, Style, cell, joined, line, pips
from ..rows import BLANK, Action, Row, heading, paragraph
from ..slots import Look, fills

_STYLES: dict[str, Style] = {"hostile": "bad", "neutral": "", "trusted": "good"}
DEEPEST = 1_000_000


def group_line(look: Look, group: Group) -> Line:
    marks = look.game.table(GrittyRules).trust_marks
    good, bad = line(("✓", "good"), pips(group.good, marks, "good")), line(("✗", "bad"), pips(group.bad, marks, "bad"))
    name = cell(group.name, max(6, min(24, look.width - 2 * marks - 13)))
    own = joined(look.fill("group.glance", group))
    return line(name, " ", cell(group.trust, 8, _STYLES[group.trust]), own or line(good, " ", bad))


def group_keys(look: Look, group: Group) -> list[Action]:
    name = named(look, group)
    marks = ("+", "good", "+"), ("-", "bad", "-"), ("B", "betrayal", "betrayal"), ("S", "sacrifice", "sacrifice")
    dealings = [Action(key, label, f"trust {name} {mark}", asks=("what",)) for key, label, mark in marks]
    return [*dealings, Action("T", "trade", f"trade {name}", "form"), *managing(look, group)]


@fills("trust.main")
def the_groups(look: Look) -> Iterator[Row]:
    groups = look.game.all(Group)
    yield from [heading("Groups")] if groups else empty(look, "No contact with anyone yet.", "a", "adds a group")
    for group in groups:
        yield Row(partial(group_line, look, group), group.id, partial(group_keys, look, group))


@fills("trust.side")
def the_group(look: Look) -> Iterator[Row]:
    if not look.selected:
        yield from guide(
            look,
            "Trust",
            "A group is hostile, neutral or trusted.",
            "Good and bad dealings are marks, and enough of one kind shift it.",
        )
    elif group := look.thing(Group):
        name, marks = named(look, group), look.game.table(GrittyRules).trust_marks
        yield title(group)
        yield from field(look, "Trust", f"{name}.trust", group.trust, (group.trust, _STYLES[group.trust]))
        if not any(look.fill("group.glance", group)):
            for kind, count, way in ("good", group.good, 1), ("bad", group.bad, -1):
                level = shifted(group.trust, way)
                shown = line(f"{count} of {marks}", (f", then {level}" * (level != group.trust), "dim"))
                yield from field(look, kind.capitalize(), f"{name}.{kind}", count, shown)
        yield from field(look, "Notes", f"{name}.notes", group.notes)


@fills("trust.side", 80)
def its_log(look: Look) -> Iterator[Row]:
    if not (group := look.thing(Group)):
        return
    depth = int(look.options.get("trust.depth", max(4, look.height - 6)))
    entries = trust_log(look.game, group, depth)
    yield BLANK
    if not entries:
        yield from empty(look, "No dealings yet.", "+", "logs a good one, and - a bad one")
    for place, (ruling, text) in enumerate(entries):
        style: Style = "bad" if text.startswith(("✗", "betrayal")) else ""
        spans = line(cell(f"Day {ruling.day}", 7, "dim"), (spell(text, look.game.name_of), style))
        keys = [Action("enter", "open in the log", sets={"pane": "log", "selected": str(ruling.number)})]
        first, *rest = paragraph(spans, look.width, indent=7, key=f"{ruling.number} {place}", actions=keys)
        older = (
            Action("", "", sets={"trust.depth": str(min(depth * 2, DEEPEST))}) if place == len(entries) - 1 else None
        )
        yield from (first._replace(reached=older), *rest)


@fills("trust.main", 90, tall=True)
def how_it_moves(look: Look) -> Iterator[Row]:
    rules = look.game.table(GrittyRules)
    run = f"{counted(rules.trust_marks, 'mark')}{' in a row' * rules.trust_streak}"
    yield from (BLANK, heading("How trust moves", ", ".join(LEVELS)))
    yield from fact(look, "✓ Good", f"{run}: up one level")
    yield from fact(look, "✗ Bad", f"{run}: down one level")
    yield from fact(look, "Sacrifice", "up one level at once")
    yield from fact(look, "Betrayal", "hostile at once")


@fills("trust.keys")
def trust_keys(look: Look) -> Iterator[Action]:
    yield Action("a", "add", "group", asks=("trust",))
