"""A card's rows, at one size."""

from collections.abc import Sequence
from typing import overload

from gmscreen.views.lines import Line, fitted, line
from gmscreen.views.rows import Row


class Listing(Sequence[Line]):
    """Each row's line is worked out once, when it first comes into sight."""

    def __init__(self, rows: Sequence[Row], width: int) -> None:
        self.rows, self.width = rows, width
        self.selectable = [index for index, row in enumerate(rows) if row.key]
        self.leaders = [index for index, row in enumerate(rows) if row.leads]
        self._lines: dict[int, Line] = {}

    @property
    def whole(self) -> bool:
        """False if reaching the last row brings further ones."""
        return not (self.selectable and self.rows[self.selectable[-1]].reached)

    def __len__(self) -> int:
        return len(self.rows)

    @overload
    def __getitem__(self, index: int) -> Line: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[Line]: ...

    def __getitem__(self, index: int | slice) -> Line | Sequence[Line]:
        """Behind one cell for the cursor."""
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        if index not in self._lines:
            self._lines[index] = line(" ", fitted(self.rows[index].shown(), self.width))
        return self._lines[index]
