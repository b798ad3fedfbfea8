"""The part of a screen that shows cards."""

from collections.abc import Sequence

from textual.app import ComposeResult

from gmscreen_widgets.controls.box import Box

from .arrangement import Placed
from .card_view import CardView
from .cursor import NO_ROW

USUAL_CARDS, MANY_CARDS = 9, 16


class CardArea(Box):
    def __init__(self) -> None:
        super().__init__()
        self.views = [CardView() for _ in range(USUAL_CARDS)]
        self._names: list[tuple[str, str]] = []

    def compose(self) -> ComposeResult:
        yield from self.views

    def make_room(self, cards: int) -> None:
        """A pane that has to wait for a new widget is painted twice."""
        if more := [CardView() for _ in range(cards - len(self.views))]:
            self.views += more
            self.mount_all(more)

    def show(self, pane: str, cards: Sequence[tuple[Placed, int]], selected: str = "") -> None:
        """Each card with its selected row."""
        self.make_room(len(cards))
        names = [(pane, placed.card.name) for placed, _ in cards]
        for index, (placed, row) in enumerate(cards):
            view = self.views[index]
            view.fill(placed, row, same_card=names[index] in self._names[index : index + 1])
            view.set_class(bool(selected) and placed.card.subject == selected, "-about-selection")
        for view in self.views[len(cards) :]:
            view.put_away()
        self._names = names

    def show_plain(self, cards: Sequence[Placed]) -> None:
        self.show("", [(placed, NO_ROW) for placed in cards])

    def view_of(self, placed: Placed | None) -> CardView | None:
        return next((view for view in self.views if placed and view.placed is placed), None)
