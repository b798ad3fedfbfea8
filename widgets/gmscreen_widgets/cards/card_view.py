"""One card on the screen."""

from collections.abc import Hashable
from functools import cache

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.color import Color
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message

from gmscreen.views.lines import Line
from gmscreen_widgets.controls.lines import Lines
from gmscreen_widgets.controls.painter import Painter, painter_of

from .arrangement import BORDER, Placed
from .cursor import NO_ROW

CURSOR: Line = (("›", "key"),)
SIDE = "│"
"""Of the round border that app.tcss gives a card."""


@cache
def _on(base: Style, colour: Color) -> Style:
    return base + Style(color=colour.rich_color)


class CardView(Lines, can_focus=True):
    """It is filled again with each pane's card, which is quicker than making a widget for each."""

    FOCUS_ON_CLICK = False

    class Clicked(Message):
        """With the row and the cell within it. A click on the border has `NO_ROW`."""

        def __init__(self, placed: Placed, row: int, x: int) -> None:
            super().__init__()
            self.placed, self.row, self.x = placed, row, x

    def __init__(self) -> None:
        super().__init__()
        self.placed: Placed | None = None
        self.selected = NO_ROW
        self._labels: tuple[object, object] = (None, None)

    @property
    def allow_vertical_scroll(self) -> bool:
        """By keys and the wheel. The border says how much is out of sight, in place of a scroll bar."""
        return self.max_scroll_y > 0

    def fill(self, placed: Placed, selected: int, *, same_card: bool) -> None:
        before, self.placed = self.placed, placed
        was_selected, self.selected = self.selected, selected
        old_lines, old_top = self.lines, self.top
        self.lines = placed.listing
        self.set_reactive(Lines.virtual_size, Size(0, len(placed.listing)))
        if before is None or before.region != placed.region:
            self._move_to(placed.region)
        top = old_top if same_card else 0
        if not same_card or selected != was_selected or old_lines is not self.lines:
            top = self._top_that_shows(selected, top)
        self._set_top(top)
        self._label()
        if before is None or before.region != placed.region or self.top != old_top:
            self.refresh()
            return
        changed = [was_selected, selected] if was_selected != selected else []
        if old_lines is not self.lines:
            in_sight = range(self.top, self.top + self.room)
            changed += [index for index in in_sight if old_lines[index : index + 1] != self.lines[index : index + 1]]
        self._refresh_rows(changed)

    def put_away(self) -> None:
        if self.placed:
            self.placed, self.lines = None, ()
            self.display = False

    @property
    def room(self) -> int:
        return self.placed.region.height - BORDER if self.placed else 0

    @property
    def top(self) -> int:
        return round(self.scroll_y)

    @property
    def below(self) -> int:
        return max(0, len(self.lines) - self.top - self.room)

    def _move_to(self, region: Region) -> None:
        self.display = True
        self.styles.offset = region.offset
        self.styles.width = region.width
        self.styles.height = region.height

    def _set_top(self, top: int) -> None:
        """Without a check against the card's size, which Textual learns only when it next lays the screen out."""
        top = max(0, min(top, len(self.lines) - self.room))
        self.set_scroll(None, top)
        self.set_reactive(Lines.scroll_target_y, top)

    def _top_that_shows(self, selected: int, top: int) -> int:
        """The least scrolling that shows the row, with one to spare on each side."""
        assert self.placed
        listing = self.placed.listing
        if selected == NO_ROW:
            selected = next(iter(listing.leaders), NO_ROW)
        if selected == NO_ROW:
            return top
        if selected in listing.selectable[:1]:
            top = 0
        return min(selected, max(min(top, selected - 1), selected + 2 - self.room))

    def _refresh_rows(self, indices: list[int]) -> None:
        width = self.size.width
        regions = [Region(0, index - self.top, width, 1) for index in indices if 0 <= index - self.top < self.room]
        if regions:
            self.refresh(*regions)

    def _label(self) -> None:
        if not self.placed:
            return
        card = self.placed.card
        notes = [card.note] if card.note else []
        if self.top:
            notes.append(f"↑ {self.top}")
        if self.below:
            notes.append(f"↓ {self.below} more" if self.placed.listing.whole else "↓ more")
        title, subtitle = card.title, "  ".join(notes)
        if title != self._labels[0]:
            self.border_title = Content(title)
        if subtitle != self._labels[1]:
            self.border_subtitle = Content(subtitle)
        self._labels = title, subtitle

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._label()

    def appearance(self) -> Hashable:
        return super().appearance(), self.styles.border_top

    def row_key(self, y: int) -> Hashable:
        if y == 0:
            return "title", self._labels[0]
        if y == self.outer_size.height - 1:
            return "note", self._labels[1]
        return super().row_key(y - 1)

    def row_segments(self, painter: Painter, y: int, width: int) -> list[Segment]:
        if not 0 < y < self.outer_size.height - 1:
            return []
        _, colour = self.styles.border_left
        side = Segment(SIDE, _on(self._base, colour))
        return [side, *super().row_segments(painter, y - 1, width - BORDER), side]

    def line_at(self, index: int) -> tuple[Line, Style]:
        spans, style = super().line_at(index)
        if index != self.selected:
            return spans, style
        return CURSOR + spans[1:], style + painter_of(self.app).styles["marked"]

    def on_click(self, event: events.Click) -> None:
        if not self.placed or (self.text_selection and event.chain == 1):
            return
        self.screen.clear_selection()
        offset = event.get_content_offset(self)
        if offset is None or offset.y + self.top >= len(self.lines):
            self.post_message(self.Clicked(self.placed, NO_ROW, 0))
        else:
            self.post_message(self.Clicked(self.placed, offset.y + self.top, offset.x - 1))
