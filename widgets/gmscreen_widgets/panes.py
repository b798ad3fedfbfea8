"""The panes as this screen has them: which one is open, and each one's two columns."""

from collections.abc import Mapping
from copy import copy
from dataclasses import replace

from gmscreen.campaign import Campaign
from gmscreen.rules.common.people.party import Team
from gmscreen.views.context import ViewContext
from gmscreen.views.lines import Line
from gmscreen.views.rows import Action
from gmscreen.views.slots import PANES

from .column import Column
from .keys import Keymap
from .listings import Listings, Sight
from .tracing import with_why

_FAR = 10**9
_MOVES = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10, "home": -_FAR, "end": _FAR}


class Panes:
    def __init__(self, campaign: Campaign, keymap: Keymap) -> None:
        self.keymap = keymap
        self.options: Mapping[str, str] = {}
        self.width, self.height = 80, 14
        self.all = list(PANES)
        self.open = self.all[0]
        self.in_side = False
        self._columns = {pane: (Column(), Column()) for pane in self.all}
        self._listings = Listings(campaign, keymap)

    def understudy(self) -> "Panes":
        """A copy to try a key on. It moves no selection of ours, and we find ready whatever it works out."""
        other = copy(self)
        other._columns = {pane: (copy(main), copy(side)) for pane, (main, side) in self._columns.items()}
        return other

    @property
    def _sight(self) -> Sight:
        return Sight(self.open, self.width, self.height, tuple(self.options.items()))

    def context(self) -> ViewContext:
        return self._listings.context(self._sight)

    def columns(self) -> tuple[Column, Column]:
        """The open pane's columns, loaded again if what they show has changed."""
        (main, side), sight = self._columns[self.open], self._sight
        if (listing := self._listings.main(sight)) is not main.listing or main.stale:
            main.load(listing)
        if (listing := self._listings.side(sight, main.key, skimmed=not self.in_side)) is not side.listing:
            if not self.in_side:
                side.forget()
            side.load(listing)
        self.in_side = self.in_side and bool(side.rows)
        return main, side

    @property
    def focused(self) -> Column:
        return self.columns()[self.in_side]

    @property
    def selected(self) -> str:
        return self.columns()[0].key

    def actions(self) -> list[Action]:
        """The selected row's keys, then the pane's. The first of each key counts."""
        main, side = self.columns()
        return self._listings.kept("keys", (self._sight, main.at, self.in_side, side.at), self._actions)

    def _actions(self) -> list[Action]:
        (main, side), name = self.columns(), self.open.name
        rows = [side.row] * self.in_side + [main.row] * (not self.in_side or main.key.startswith("person:"))
        own = [action for row in rows if row for action in with_why([*row.keys()])]
        shared = list(replace(self.context(), selected=main.key).fill(self.open.keys))
        first: dict[str, Action] = {}
        for action in self.keymap.bound(name, [*own, *shared]):
            first.setdefault(action.key, action)
        in_order = [action.key for action in self.keymap.bound(name, (*own[:3], *shared[:3], *own[3:], *shared[3:]))]
        return [first[key] for key in dict.fromkeys(in_order)]

    def everywhere(self) -> list[Action]:
        """The keys that every pane has."""
        return self._listings.kept("everywhere", None, lambda: self.keymap.everywhere(self.context()))

    def steer(self, key: str) -> None:
        """Move the selection, or turn to a pane, if that is what a key is for."""
        if move := self.keymap.move(key):
            self.move(move)
        elif key.isdigit():
            self.turn_to(key)
        elif key == "enter":
            self.move("right")

    def turn_to(self, name: str) -> None:
        self.open = next((pane for pane in self.all if name in (pane.name, pane.digit)), self.open)
        self.in_side = False

    def change(self, sets: Mapping[str, str]) -> None:
        options = {key: value for key, value in sets.items() if key not in ("pane", "selected", "side")}
        self.options = {**self.options, **options}
        if "pane" in sets:
            self.turn_to(sets["pane"])
        if "selected" in sets:
            main = self._columns[self.open][0]
            main.chosen, main.stale = sets["selected"], True
        if "side" in sets:
            self._columns[self.open][1].forget()
            self.in_side = True

    def select_added(self, since: int, last: int) -> None:
        """Go to the first thing with a new serial number, unless the GM is in a sheet, or it is someone's turn.

        A team is passed over: it is made on the way to something else, and Enter on it would bring it home.
        """
        main = self.columns()[0]
        if not (self.in_side or main.listing.leaders):
            ids = enumerate(row.key.partition(" ")[0].partition(":") for row in main.rows)
            serials = ((at, int(serial)) for at, (noun, _, serial) in ids if serial.isdecimal() and noun != Team.noun)
            if added := [at for at, serial in serials if since < serial <= last]:
                main.select(added[0])

    def hold_selection(self) -> None:
        """Keep the selection on its row through someone else's change. The top of the Log still follows the newest."""
        if self.open.name != "log":
            main = self._columns[self.open][0]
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
        main, side = self.columns()
        in_side = x > main.listing.width
        column = side if in_side else main
        if x >= self.width or (at := column.under(y)) is None:
            return None
        row = column.rows[at]
        if row.click:
            return row.click(x - 1 - in_side * (main.listing.width + 1))
        if row.key and (in_side, at) == (self.in_side, column.at):
            return next((action for action in self.actions() if action.key == "enter"), None)
        if row.key:
            self.in_side = in_side
            column.select(at)
        return None

    def lines(self, height: int) -> list[Line]:
        """As many lines as there is room for now. Views are laid out for the usual room, `self.height`."""
        main, side = self.columns()
        left = main.lines(height, focused=not self.in_side, marked=True)
        if not side.listing.width:
            return left
        right = side.lines(height, focused=self.in_side, marked=False)
        return [(*first, ("│", "dim"), *second) for first, second in zip(left, right, strict=True)]
