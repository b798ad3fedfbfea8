"""One column of a pane: its rows, the selection, and what is scrolled into sight."""

from collections.abc import Sequence

from gmscreen.views.lines import Line, fitted, line, text_of
from gmscreen.views.rows import Row


class Column:
    def __init__(self) -> None:
        self.rows: Sequence[Row] = ()
        self.stamp: object = None
        """What the rows were made from. They are made again when it differs."""
        self.chosen = ""
        """The key that the GM selected. Until there is one, the leading row is selected."""
        self.at = -1
        self.top = 0
        self._stops: list[int] = []
        self._shown: dict[int, Line] = {}
        self._beyond = 0
        """How far the GM has scrolled past the last row that can be selected."""
        self._height = 1
        self._lead = -1
        self.first = 0
        """The index of the first row in sight."""

    def load(self, rows: Sequence[Row], stamp: object) -> None:
        """Keep the selection on the same row or, if that is gone, at the same place."""
        led = next((row.key for row in self.rows if row.leads), "")
        self.rows, self.stamp, self._shown = rows, stamp, {}
        self._stops = [at for at, row in enumerate(rows) if row.key]
        self._lead = -1 if self._stops else next((at for at, row in enumerate(rows) if row.leads), -1)
        leader = next((at for at in self._stops if rows[at].leads), None)
        if leader is not None and rows[leader].key != led:
            self.chosen = ""
        same = next((at for at in self._stops if rows[at].key == self.chosen), None)
        if not self._stops:
            self.at = -1
        elif not self.chosen:
            self.at = self._stops[0] if leader is None else leader
        else:
            self.select(min(self._stops, key=lambda at: abs(at - self.at)) if same is None else same)

    @property
    def row(self) -> Row | None:
        return self.rows[self.at] if self.at >= 0 else None

    @property
    def key(self) -> str:
        return self.rows[self.at].key if self.at >= 0 else ""

    def select(self, at: int) -> None:
        self.at, self.chosen = at, self.rows[at].key

    def forget(self) -> None:
        self.chosen, self.top, self._beyond = "", 0, 0

    def move(self, steps: int) -> None:
        if not self._stops or (self.at == self._stops[-1] and (steps > 0 or self._beyond)):
            self._beyond = max(0, min(self._beyond + steps, len(self.rows) - self._height - self._top_for(self.at)))
            if steps > -len(self.rows) or not self._stops:
                return
        place = max(0, min(len(self._stops) - 1, self._stops.index(self.at) + steps))
        self.select(self._stops[place])
        if place == 0 and not any(row.leads for row in self.rows):
            self.chosen = ""

    def _top_for(self, at: int) -> int:
        """The least scrolling that shows a row, with a line to spare on each side."""
        top = 0 if not self._stops or at == self._stops[0] else min(self.top, at - 1)
        return max(0, min(max(top, at + 2 - self._height), len(self.rows) - self._height))

    def lines(self, width: int, height: int, *, focused: bool, marked: bool) -> list[Line]:
        """Each row behind one cell for the cursor. A selection is `marked` while the other column has the keys."""
        self._height = height
        self.top = self._top_for(max(self.at, self._lead)) if focused or marked else 0
        first = self.first = self.top + self._beyond
        lines = []
        for at in range(first, min(first + height, len(self.rows))):
            if at not in self._shown:
                self._shown[at] = fitted(line(" ", self.rows[at].shown()), width)
            shown = self._shown[at]
            if at == self.at and focused:
                shown = (("›" + text_of(shown)[1:], "selected"),)
            elif at == self.at and marked:
                shown = ((text_of(shown), "marked"),)
            lines.append(shown)
        if (below := len(self.rows) - first - height) > 0:
            lines[-1] = fitted(line((f" ↓ {below + 1} more", "dim")), width)
        if first and self.at != first:
            lines[0] = fitted(line((f" ↑ {first + 1} more", "dim")), width)
        return lines + [fitted((), width)] * (height - len(lines))
