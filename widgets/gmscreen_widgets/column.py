"""One column of a pane: its rows, the selection, and what is scrolled into sight."""

from collections.abc import Sequence

from gmscreen.views.lines import Line, fitted, line, text_of
from gmscreen.views.rows import Row


class Listing:
    """Rows for a column of this width. Each is worked out once, when it first comes into sight."""

    def __init__(self, rows: Sequence[Row], width: int) -> None:
        self.rows, self.width = rows, width
        self.stops = [at for at, row in enumerate(rows) if row.key]
        """The rows that can be selected."""
        self.leaders = [at for at, row in enumerate(rows) if row.leads]
        self.whole = not (self.stops and rows[self.stops[-1]].reached)
        """False if reaching the last row brings further ones."""
        self._lines: dict[int, Line] = {}

    def line(self, at: int) -> Line:
        """Behind one cell for the cursor."""
        if at not in self._lines:
            self._lines[at] = fitted(line(" ", self.rows[at].shown()), self.width)
        return self._lines[at]


class Column:
    def __init__(self) -> None:
        self.listing = Listing((), 0)
        self.chosen = ""
        """The key that the GM selected. Until there is one, the leading row is selected."""
        self.stale = False
        """Whether it must be loaded again, even with the same rows."""
        self.at = -1
        self.top = 0
        self._beyond = 0
        """How far the GM has scrolled past the last row that can be selected."""
        self._height = 1
        self._first = 0
        """The index of the first row in sight."""

    def load(self, listing: Listing) -> None:
        """Keep the selection on the same row or, if that is gone, at the same place."""
        led = next((self.rows[at].key for at in self.listing.leaders), "")
        self.listing, self.stale, rows, stops = listing, False, listing.rows, listing.stops
        leader = next((at for at in listing.leaders if rows[at].key), None)
        if leader is not None and rows[leader].key != led:
            self.chosen = ""
        if not stops:
            self.at = -1
        elif not self.chosen:
            self.at = stops[0] if leader is None else leader
        else:
            same = next((at for at in stops if rows[at].key == self.chosen), None)
            self.select(min(stops, key=lambda at: abs(at - self.at)) if same is None else same)

    @property
    def rows(self) -> Sequence[Row]:
        return self.listing.rows

    @property
    def row(self) -> Row | None:
        return self.rows[self.at] if self.at >= 0 else None

    @property
    def key(self) -> str:
        return self.rows[self.at].key if self.at >= 0 else ""

    def select(self, at: int) -> None:
        if at != self.at:
            self._beyond = 0
        self.at, self.chosen = at, self.rows[at].key

    def forget(self) -> None:
        self.chosen, self.top, self._beyond = "", 0, 0

    def move(self, steps: int) -> None:
        stops = self.listing.stops
        if not stops or (self.at == stops[-1] and (steps > 0 or self._beyond)):
            self._beyond = max(0, min(self._beyond + steps, len(self.rows) - self._height - self._top_for(self.at)))
            if steps > -len(self.rows) or not stops:
                return
        place = max(0, min(len(stops) - 1, stops.index(self.at) + steps))
        self.select(stops[place])
        if place == 0 and not self.listing.leaders:
            self.chosen = ""

    def under(self, y: int) -> int | None:
        """The row that is shown on a line."""
        return self._first + y if 0 <= y < min(self._height, len(self.rows) - self._first) else None

    def _top_for(self, at: int) -> int:
        """The least scrolling that shows a row, with a line to spare on each side."""
        stops = self.listing.stops
        top = 0 if not stops or at == stops[0] else min(self.top, at - 1)
        return max(0, min(max(top, at + 2 - self._height), len(self.rows) - self._height))

    def lines(self, height: int, *, focused: bool, marked: bool) -> list[Line]:
        """A selection is `marked` while the other column has the keys."""
        listing, self._height = self.listing, height
        in_sight = self.at if listing.stops else next(iter(listing.leaders), -1)
        self.top = self._top_for(in_sight) if focused or marked else 0
        first = self._first = self.top + self._beyond
        lines = [listing.line(at) for at in range(first, min(first + height, len(self.rows)))]
        if 0 <= (y := self.at - first) < len(lines) and (focused or marked):
            text = text_of(lines[y])
            lines[y] = (("›" + text[1:], "selected"),) if focused else ((text, "marked"),)
        if (below := len(self.rows) - first - height) > 0:
            lines[-1] = fitted(line((f" ↓ {below + 1} more" if listing.whole else " ↓ more", "dim")), listing.width)
        if first and self.at != first:
            lines[0] = fitted(line((f" ↑ {first + 1} more", "dim")), listing.width)
        return lines + [fitted((), listing.width)] * (height - len(lines))
