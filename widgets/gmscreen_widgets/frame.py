"""What surrounds every pane: the status line, the tabs, the latest ruling, what is due, and a wide screen's side."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice, repeat

from gmscreen.rules.kernel.ruling import Part
from gmscreen.views import slots
from gmscreen.views.common.clock import due_line
from gmscreen.views.context import ViewContext
from gmscreen.views.digest import digest
from gmscreen.views.kit import cited
from gmscreen.views.lines import Line, fitted, flowed, joined, line, spread, width_of
from gmscreen.views.recap import last_time
from gmscreen.views.slots import PANES, Pane

from .mode import keyed

WIDE = 118
SOONEST = 21
"""Cells kept for the next thing due, such as `Due: curfew in 12h30m`."""
ALSO_SHOWS = {"fight": "party"}


def sidebar_width(width: int) -> int:
    return 0 if width < WIDE else min(52, max(37, width * 3 // 10))


def tab_at(panes: Sequence[Pane], x: int) -> Pane | None:
    for pane in panes:
        x -= len(pane.name) + 2
        if x <= 0:
            return pane
    return None


def tabs(panes: Sequence[Pane], open: Pane, width: int) -> list[Line]:
    """The names, and under them a rule that is heavy below the open one."""
    names = joined(
        (line((p.digit, "key"), (p.name.capitalize(), "strong" if p is open else "dim")) for p in panes), " "
    )
    before = 1 + sum(len(pane.name) + 2 for pane in panes[: panes.index(open)])
    under = len(open.name) + 1
    return [
        line(" ", names),
        line(("─" * before, "dim"), ("━" * under, "key"), ("─" * (width - before - under), "dim")),
    ]


def divider(width: int, remark: Line) -> Line:
    end = line(" ", remark, (" ─", "dim")) if remark else ()
    return line(("─" * (width - width_of(end)), "dim"), end)


class Frame:
    """Made again only when the campaign, the latest ruling or the terminal's size changes."""

    def __init__(
        self, context: ViewContext, width: int, height: int, time: str, parts: Sequence[Part], *, reopened: bool = False
    ) -> None:
        self.status = line(" ", flowed(filter(None, context.fill(slots.STATUS)), width - 1)[0])
        offers = next(iter(flowed(filter(None, context.fill(slots.DUE)), width - 3 - SOONEST)), ())
        self.due = line(" ", joined([offers, due_line(context.game, width - 3 - width_of(offers))]))
        self._ruling, self._whole = _ruling(context, width, max(3, height * 3 // 10), time, parts)
        self._recap = [line(" ", recap)] if reopened and (recap := last_time(context.game, width - 2)) else []
        self._room = sidebar_width(width)
        self._side_look = replace(context, width=self._room - 3, height=height - 8)
        self._asides: dict[Pane, list[Line]] = {}

    def ruling(self, *, folded: bool) -> list[Line]:
        if folded:
            return self._ruling[:2]
        return [*self._recap, *filter(None, self._ruling)] if self._recap else self._ruling

    def remark(self, *, folded: bool) -> Line:
        """On a ruling that is longer than usual."""
        if len(self._ruling) <= 2:
            return ()
        rest = line(("the Log has all of it" * (not self._whole), "dim"))
        return joined([rest, keyed("escape", "unfolds" if folded else "folds")], " · ")

    def beside(self, body: list[Line], open: Pane | None) -> list[Line]:
        """A body with the other panes in brief at its side, so that nothing is on the screen twice."""
        if not self._room:
            return body
        shown = (open.name, ALSO_SHOWS.get(open.name)) if open else ()
        side = (each for pane in PANES if pane.name not in shown for each in self._aside(pane))
        blank = fitted(line(("│", "dim")), self._room)
        return [left + right for left, right in zip(body, chain(side, repeat(blank)), strict=False)]

    def _aside(self, pane: Pane) -> list[Line]:
        if pane not in self._asides:
            rows = islice(self._side_look.fill(pane.aside), self._side_look.height)
            self._asides[pane] = [fitted(line(("│ ", "dim"), row.shown()), self._room) for row in rows]
        return self._asides[pane]


def _ruling(context: ViewContext, width: int, most: int, time: str, parts: Sequence[Part]) -> tuple[list[Line], bool]:
    if not parts:
        return [line((" No ruling yet. ", "dim"), ("?", "key"), (" lists the keys.", "dim")), ()], True
    lines, whole = digest(context.game, time, parts, width - 1, most)
    rules = line((" ".join(cited(parts)[:2]) + " ", "dim"))
    if len(lines) < 2 and width_of(lines[-1]) + width_of(rules) + 2 > width:
        lines.append(())
    lines[-1] = spread(lines[-1], rules, width)
    return lines + [()] * (2 - len(lines)), whole
