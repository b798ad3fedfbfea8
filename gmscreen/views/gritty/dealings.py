"""In the Trust pane: the selected group's timeline, and the latest dealings with anyone."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import cast

from gmscreen.rules.gritty.trust import LEVELS, Group, Level, TrustEntry, shifted, trust_log
from gmscreen.rules.kernel import Game
from gmscreen.rules.kernel.text import spell
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.drawing import along
from gmscreen.views.kit import empty
from gmscreen.views.lines import Line, Span, Style, cell, line
from gmscreen.views.rows import BLANK, Action, Row, paragraph

STYLES: dict[str, Style] = {"hostile": "bad", "neutral": "", "trusted": "good"}
_SIGNS: dict[str, Span] = {
    "good": ("✓", "good"),
    "bad": ("✗", "bad"),
    "betrayal": ("✗", "bad"),
    "sacrifice": ("✓", "good"),
}
DEEPEST = 1_000_000
MOST_GROUPS = 12
"""The latest dealings with anyone are gathered only for up to so many groups."""
LEVEL_WIDTH = 9
SPACED = 18
ROOMY = 12
"""From this height, the timeline begins with a chart."""


def _sign(entry: TrustEntry) -> Span:
    if entry.changes_level:
        return ("▲", "good") if entry.amount > 0 else ("▼", "bad")
    return _SIGNS.get(entry.kind, ("●", "accent"))


def _told(game: Game, entry: TrustEntry) -> Line:
    reason = spell(entry.reason, game.name_of)
    if entry.changes_level:
        return line((f"now {entry.kind}", STYLES[entry.kind] or "strong"))
    if entry.kind in ("betrayal", "sacrifice"):
        return line((f"{entry.kind.capitalize()} ", _sign(entry)[1]), reason)
    if entry.kind == "disposition":
        return line((f"{entry.amount:+} ", "strong"), reason)
    return line(reason or (f"a {entry.kind} dealing", "dim"))


def _levels_after(group: Group, entries: Sequence[TrustEntry]) -> Iterator[tuple[TrustEntry, Level]]:
    """Each dealing, newest first, with the level that it left the group at."""
    after = before = group.trust
    for entry in entries:
        if entry.changes_level:
            after = cast("Level", entry.kind)
            before = shifted(after, -entry.amount)
        else:
            yield entry, after
            after = before


def _chart(context: ViewContext, group: Group, entries: Sequence[TrustEntry]) -> Iterator[Line]:
    """The dealings from left to right, on a line for each level."""
    room = context.width - LEVEL_WIDTH
    points = list(_levels_after(group, entries))[: max(1, room // 3)][::-1]
    each = room // max(1, len(points))
    for level in reversed(LEVELS):
        spans = line(cell(level, LEVEL_WIDTH, "dim"))
        for entry, reached in points:
            if reached == level:
                spans = line(spans, _sign(entry), " ", ("━" * (each - 3), STYLES[level] or "accent"), " ")
            else:
                spans = line(spans, ("┈" * each, "dim"))
        yield spans
        if context.height >= SPACED:
            yield ()
    first_of_day: dict[int, int] = {}
    for place, (entry, _) in enumerate(points):
        first_of_day.setdefault(entry.day, LEVEL_WIDTH + place * each)
    yield along([(start, line((f"Day {day}", "dim"))) for day, start in first_of_day.items()], context.width)


def _timeline_card(group: Group) -> Card:
    return Card("timeline", "Dealings", partial(_timeline, group=group), detail=True, grows=True)


@fills(slots.TRUST.details, 80)
def its_timeline(context: ViewContext) -> Iterator[Card]:
    if len(context.game.all(Group)) > 1 and (group := context.thing(Group)):
        yield _timeline_card(group)


@fills(slots.TRUST.lists, 80)
def the_only_timeline(context: ViewContext) -> Iterator[Card]:
    """A list of one group leaves its column free."""
    groups = context.game.all(Group)
    if len(groups) == 1:
        yield _timeline_card(groups[0])


def _timeline(context: ViewContext, group: Group) -> Iterator[Row]:
    """Newest first. Reaching the last row brings older ones."""
    depth = int(context.options.get("trust.depth", max(4, context.height)))
    entries = trust_log(context.game, group, depth)
    if not entries:
        yield from empty(context, "No dealings yet.", "+", "logs a good one, and - a bad one")
    elif context.height >= ROOMY:
        yield from map(Row, _chart(context, group, entries))
        yield BLANK
    is_spaced = context.height >= ROOMY + 2 * len(entries)
    for place, entry in enumerate(entries):
        is_new_day = not place or entry.day != entries[place - 1].day
        when = line(cell(f"Day {entry.day}" if is_new_day else "", 8, "strong"), (f"{entry.time} ", "dim"))
        if is_spaced and is_new_day and place:
            yield Row(line(" " * 14, ("│", "dim")))
        spans = line(when, _sign(entry), " ", _told(context.game, entry))
        keys = [Action("enter", "open in the log", sets={"pane": "log", "selected": str(entry.number)})]
        first, *rest = paragraph(spans, context.width, indent=16, key=f"{entry.number} {place}", actions=keys)
        if place == len(entries) - 1:
            first = first._replace(reached=Action("", "", sets={"trust.depth": str(min(depth * 2, DEEPEST))}))
        yield from (first, *rest)


@fills(slots.TRUST.lists, 90)
def with_anyone(context: ViewContext) -> Iterator[Card]:
    if 1 < len(context.game.all(Group)) <= MOST_GROUPS:
        yield Card("lately", "Lately", _lately, grows=True, least_rows=8, optional=True)


def _lately(context: ViewContext) -> list[Row]:
    game = context.game
    dealings = [(entry, group) for group in game.all(Group) for entry in trust_log(game, group, context.height // 2)]
    rows: list[Row] = []
    for entry, group in sorted(dealings, key=lambda dealing: -dealing[0].number):
        these = [Row(line(_sign(entry), " ", (group.name, "strong"), (f"  Day {entry.day}", "dim")))]
        these += paragraph(line("  ", _told(game, entry)), context.width, indent=2)
        if len(rows) + len(these) > context.height:
            break
        rows += these
    return rows or [Row(line(("No dealings yet.", "dim")))]
