"""The panes as one screen has them: which is open, its cards, and what is selected."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar, cast

from textual.geometry import Region

from gmscreen.campaign import Campaign
from gmscreen.rules.common.people.party import Team
from gmscreen.rules.kernel import Person
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext
from gmscreen.views.kit import with_why
from gmscreen.views.rows import Action
from gmscreen.views.slots import OVERVIEW, Pane
from gmscreen_widgets.panes import columns_of
from gmscreen_widgets.settings.keys import Keymap

from .arrangement import Placed, stacked, widths_of
from .cursor import NO_ROW, Cursor, Stop
from .listing import Listing

T = TypeVar("T")

MOST_CACHED = 200
FIRST_KEYS = 2
"""So many of a row's keys are listed before the pane's."""


class PaneState:
    def __init__(self, campaign: Campaign, keymap: Keymap, pane: Pane) -> None:
        self.campaign, self.keymap, self.pane = campaign, keymap, pane
        self.options: Mapping[str, str] = {}
        self.size = (80, 18)
        self.column = 0
        """The one that has the keys."""
        self.selected = ""
        """The key of the row that the pane's details are about."""
        self.columns: list[list[Placed]] = []
        self._cursors: dict[tuple[Pane, int], Cursor] = defaultdict(Cursor)
        self._overview_column = 0
        self._cache: dict[Hashable, Any] = {}
        self._edition = campaign.edition

    def cached(self, key: Hashable, make: Callable[[], T]) -> T:
        """Kept until the campaign changes. The one that was used longest ago gives way."""
        if self._edition != (edition := self.campaign.edition):
            self._edition = edition
            self._cache.clear()
        found = self._cache.pop(key) if key in self._cache else make()
        self._cache[key] = found
        if len(self._cache) > MOST_CACHED:
            del self._cache[next(iter(self._cache))]
        return cast("T", found)

    def context(self) -> ViewContext:
        keys = self.keymap.moved(self.pane.name)
        return ViewContext(self.campaign.game(), *self.size, self.selected, self.options, keys, skimmed=not self.column)

    def cursor(self, column: int | None = None) -> Cursor:
        return self._cursors[self.pane, self.column if column is None else column]

    # The cards

    def load(self) -> None:
        """Arrange the cards. What is selected follows from the cards, and the details from what is selected."""
        self._arrange()
        if self.column and (self.column >= len(self.columns) or not self.cursor().stops):
            self.column = 0
            self._arrange()
        selected = self._subject()
        if selected != self.selected:
            self.selected = selected
            self._arrange()
            self._forget_details()

    def _subject(self) -> str:
        cursor = self.cursor()
        if cursor.placed and not cursor.placed.card.detail:
            return cursor.key
        if self.column and (first := self.cursor(0)).placed and not first.placed.card.detail:
            return self.selected or first.key
        return self.selected if cursor.placed else ""

    def _forget_details(self) -> None:
        for column in range(1, len(self.columns)):
            placed = self.cursor(column).placed
            if column != self.column and placed and placed.card.detail:
                self.cursor(column).choose("")

    def _arrange(self) -> None:
        self.columns = self.cached(("columns", *self._state(), self.selected, self.column), self._columns)
        for index, cards in enumerate(self.columns):
            self.cursor(index).load(cards)

    def _state(self) -> tuple[Hashable, ...]:
        return self.pane, self.size, tuple(self.options.items())

    def _columns(self) -> list[list[Placed]]:
        context = self.context()
        columns = columns_of(self.pane, context)
        placed = []
        x = 0
        for column, width in zip(columns, widths_of(columns, context.width), strict=True):
            cards, area = list(column.cards), Region(x, 0, width, context.height)
            stack = partial(stacked, cards, area, partial(self._listing, context))
            if any(card.detail for card in cards):
                placed.append(stack())
            else:
                placed.append(self.cached(("stack", *self._state(), area, *cards), stack))
            x += width
        return placed

    def _listing(self, context: ViewContext, card: Card, width: int, height: int) -> Listing:
        def make() -> Listing:
            return Listing(list(card.rows(replace(context, width=width, height=height))), width)

        about = (context.selected, context.skimmed) if card.detail else None
        return self.cached(("rows", *self._state(), card.name, width, height, about), make)

    def shown(self) -> list[tuple[Placed, int]]:
        """Each card, with the row to mark in it."""
        cards = []
        for index, column in enumerate(self.columns):
            cursor = self.cursor(index)
            is_marked = index == self.column or (cursor.key and cursor.key == self.selected)
            for placed in column:
                if is_marked and cursor.stop and cursor.placed is placed:
                    cards.append((placed, cursor.stop.row))
                else:
                    cards.append((placed, NO_ROW))
        return cards

    # Their keys

    def actions(self) -> list[Action]:
        """The selected row's keys and the pane's. The first of each key counts."""
        return self.cached(("keys", *self._state(), self.selected, self.column, self.cursor().at), self._actions)

    def _actions(self) -> list[Action]:
        context, cursor = self.context(), self.cursor()
        own = with_why(list(cursor.row.keys())) if cursor.row else []
        shared = list(context.fill(self.pane.keys))
        if cursor.placed and (pane := cursor.placed.card.opens):
            opening = Action("enter", "open", sets={"pane": pane.name, "selected": cursor.key})
            own = [*(action for action in own if action.key != "enter"), opening]
            shared += context.fill(pane.keys)
        if cursor.placed and cursor.placed.card.detail and context.thing(Person) and (row := self.cursor(0).row):
            of_the_person = row.keys()
            own += [action for action in of_the_person if action.key != "x"]  # Here it would be meant for the row.
        first: dict[str, Action] = {}
        for action in self.keymap.bound(self.keys_pane.name, [*own, *shared]):
            first.setdefault(action.key, action)
        in_order = [*own[:FIRST_KEYS], *shared[:FIRST_KEYS], *own[FIRST_KEYS:], *shared[FIRST_KEYS:]]
        keys = dict.fromkeys(action.key for action in self.keymap.bound(self.keys_pane.name, in_order))
        return [first[key] for key in keys]

    @property
    def keys_pane(self) -> Pane:
        """The pane whose keys hold. On the Overview, it is the one that the selected card leads to."""
        placed = self.cursor().placed
        return (placed and placed.card.opens) or self.pane

    def everywhere(self) -> list[Action]:
        return self.cached("everywhere", lambda: self.keymap.everywhere(self.context()))

    # Getting about

    def turn_to(self, pane: Pane) -> None:
        """A pane opens on its first column. The Overview, which has no details, opens where it was left."""
        if self.pane is OVERVIEW:
            self._overview_column = self.column
        self.pane, self.column = pane, 0
        if pane is OVERVIEW:
            self.column = self._overview_column
        self.selected = self.cursor().key

    def change(self, sets: Mapping[str, str]) -> None:
        """Apply what an action sets, apart from the pane."""
        options = {key: value for key, value in sets.items() if key not in ("pane", "selected", "side")}
        self.options = {**self.options, **options}
        if "selected" in sets or "side" in sets:
            self.load()
        if "selected" in sets:
            self.select_key(sets["selected"])
        if "side" in sets:
            self.cursor(1).choose("")
            self.step_across(1)

    def select_key(self, key: str) -> None:
        """In the first column that has it. An empty key goes to the top."""
        has_it = (
            index
            for index in range(len(self.columns))
            if any(self.cursor(index).key_at(stop) == key for stop in self.cursor(index).stops)
        )
        self.column = next(has_it, 0)
        self.cursor().choose(key)
        self.load()

    def select(self, placed: Placed, row: int) -> None:
        column = next(index for index, cards in enumerate(self.columns) if any(each is placed for each in cards))
        cursor = self.cursor(column)
        card = next(index for index, each in enumerate(cursor.cards) if each is placed)
        above = [stop for stop in cursor.stops if stop.card == card and stop.row <= row]
        within = above[-1:] or [stop for stop in cursor.stops if stop.card == card]
        if within:
            self.column = column
            cursor.select(Stop(card, within[0].row))

    def step_across(self, step: int, *, wraps: bool = False) -> None:
        """To the next column that has something to select. A pane may be arranged otherwise once it has the keys."""
        start, count = self.column, len(self.columns)
        for distance in range(1, count):
            column = start + step * distance
            if not wraps and not 0 <= column < count:
                break
            self.column = column % count
            self._arrange()
            if self.column == 0 or (self.column < len(self.columns) and self.cursor().stops):
                return
        self.column = start

    def select_added(self, since: int, last: int) -> None:
        """Go to the first thing with a new serial number, unless the GM is in a sheet, or it is someone's turn.

        A team is passed over: it is made on the way to something else, and Enter on it would bring it home.
        """
        self.load()
        cursor = self.cursor()
        if self.column or cursor.has_leader:
            return
        for stop in cursor.stops:
            noun, _, serial = cursor.key_at(stop).partition(" ")[0].partition(":")
            if serial.isdecimal() and noun != Team.noun and since < int(serial) <= last:
                cursor.select(stop)
                return

    def hold_selection(self) -> None:
        """Keep the selection on its row through someone else's change. The top of the Log still follows the newest."""
        if self.pane.name != "log":
            self.cursor(0).chosen = self.cursor(0).key
