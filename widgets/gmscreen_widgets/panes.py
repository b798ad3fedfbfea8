"""The panes as this screen has them: which one is open, and each one's two columns."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from gmscreen.campaign import Campaign
from gmscreen.views.lines import Line
from gmscreen.views.rows import Action
from gmscreen.views.slots import Look

from .column import Column
from .keys import bound, moved
from .tracing import with_why

_FAR = 10**9
_MOVES = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -_FAR, "end": _FAR}


class Panes:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.options: Mapping[str, str] = {}
        self.width, self.height = 80, 14
        self.all = Look(campaign.look(), self.width).panes()
        self.open = self.all[0]
        self.in_side = False
        self._columns: dict[str, tuple[Column, Column]] = defaultdict(lambda: (Column(), Column()))
        self._widths = (40, 39)
        self._seen: object = None
        self._unseen = self.all[:0:-1]
        self._actions: tuple[object, list[Action]] = (None, [])

    def look(self) -> Look:
        return Look(self.campaign.look(), self.width, self.height, options=self.options, keys=moved(self.open.name))

    def columns(self) -> tuple[Column, Column]:
        """The open pane's columns, made again if what they show has changed."""
        main, side = self._columns[self.open.name]
        seen = (self.campaign.position.revision, self.open, self.width, self.height, self.options, self.in_side)
        if self._seen != (seen, main.key, main.stamp):
            self._fill(main, side)
            self._seen = seen, main.key, main.stamp
        self.in_side = self.in_side and bool(side.rows)
        return main, side

    def _fill(self, main: Column, side: Column) -> None:
        look, name = self.look(), self.open.name
        left = self.width * next(look.fill(f"{name}.share"), self.open.share) // 100
        self._widths = left, max(0, self.width - left - 1)
        stamp = (self.campaign.position.revision, self._widths, self.height, self.options)
        if main.stamp != stamp:
            main.load(list(replace(look, width=left - 2, selected=main.chosen).fill(f"{name}.main")), stamp)
        if side.stamp != (side_stamp := (stamp, main.key, self.in_side)):
            if not self.in_side:
                side.forget()
            side_look = replace(look, width=self._widths[1] - 2, selected=main.key, skimmed=not self.in_side)
            side.load(list(side_look.fill(f"{name}.side")) if self._widths[1] else [], side_stamp)

    def rehearse(self) -> None:
        """Make one pane that has not been seen, so that its first visit is as quick as any other."""
        if self._unseen:
            showing, self.open = (self.open, self._widths), self._unseen.pop()
            with suppress(Exception):  # Whatever is wrong with it is said when it is opened.
                self._fill(Column(), Column())
            self.open, self._widths = showing

    @property
    def focused(self) -> Column:
        return self.columns()[self.in_side]

    @property
    def selected(self) -> str:
        return self.columns()[0].key

    def actions(self) -> list[Action]:
        """The selected row's keys, then the pane's. The first of each key counts."""
        main, side = self.columns()
        stamp = (self.open, side.stamp, self.in_side and side.key)
        if self._actions[0] != stamp:
            rows = [side.row] * self.in_side + [main.row] * (not self.in_side or main.key.startswith("person:"))
            own = [action for row in rows if row for action in with_why([*row.keys()])]
            shared = list(replace(self.look(), selected=main.key).fill(f"{self.open.name}.keys"))
            first: dict[str, Action] = {}
            for action in bound(self.open.name, [*own, *shared]):
                first.setdefault(action.key, action)
            in_order = [action.key for action in bound(self.open.name, (*own[:3], *shared[:3], *own[3:], *shared[3:]))]
            self._actions = stamp, [first[key] for key in dict.fromkeys(in_order)]
        return self._actions[1]

    def turn_to(self, name: str) -> None:
        self.open = next((pane for pane in self.all if name in (pane.name, pane.digit)), self.open)
        self.in_side = False

    def change(self, sets: Mapping[str, str]) -> None:
        if "pane" in sets:
            self.turn_to(sets["pane"])
        if "selected" in sets:
            main = self._columns[self.open.name][0]
            main.chosen, main.stamp = sets["selected"], None
        if "side" in sets:
            self._columns[self.open.name][1].forget()
            self.in_side = True
        self.options = {
            **self.options,
            **{key: value for key, value in sets.items() if key not in ("pane", "selected", "side")},
        }

    def hold_selection(self) -> None:
        """Keep the selection on its row through someone else's change. The top of the Log still follows the newest."""
        if self.open.name != "log":
            main = self._columns[self.open.name][0]
            main.chosen = main.key

    def move(self, key: str) -> None:
        if key in _MOVES:
            column = self.focused
            column.move(_MOVES[key])
            if column.row and column.row.reached:
                self.change(column.row.reached.sets)
        else:
            self.in_side = not self.in_side if key == "tab" else key == "right"

    def click(self, x: int, y: int) -> Action | None:
        """Select the row clicked. A click on the selection is Enter."""
        columns, in_side = self.columns(), x > self._widths[0]
        column = columns[in_side]
        if not 0 <= (at := column.first + y) < len(column.rows):
            return None
        row = column.rows[at]
        if row.click:
            return row.click(x - 1 - in_side * (self._widths[0] + 1))
        if row.key and (in_side, at) == (self.in_side, column.at):
            return next((action for action in self.actions() if action.key == "enter"), None)
        if row.key:
            self.in_side = in_side
            column.select(at)
        return None

    def lines(self, height: int) -> list[Line]:
        """As many lines as there is room for now. Views are laid out for the usual room, `self.height`."""
        main, side = self.columns()
        left = main.lines(self._widths[0], height, focused=not self.in_side, marked=True)
        if not self._widths[1]:
            return left
        right = side.lines(self._widths[1], height, focused=self.in_side, marked=False)
        return [(*first, ("│", "dim"), *second) for first, second in zip(left, right, strict=True)]
