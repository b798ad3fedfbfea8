"""A list that narrows as one types, with the highlighted entry's details beside it."""

from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import OptionList, Static

from gmscreen.views.lines import Line, line
from gmscreen_widgets.base_app import explained
from gmscreen_widgets.controls.buttons import Button, key_button, key_hint
from gmscreen_widgets.controls.text_field import TextField

from .dialog import Dialog, Host

AHEAD = 3
"""More entries are added to the list when the highlight is this near its end."""


class Found(NamedTuple):
    title: Line
    details: Callable[[], Sequence[Line]]
    """Its paragraphs."""
    choose: Callable[[], None] | None = None
    does: str = ""
    """What choosing it does."""
    excerpt: Line = ()
    """The words around the match, for a second line."""

    @property
    def lines(self) -> list[Line]:
        return [self.title, self.excerpt] if self.excerpt else [self.title]


class Finder(Dialog):
    WIDEST = 150
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", priority=True),
        Binding("down", "step(1)"),
        Binding("up", "step(-1)"),
        Binding("pagedown", "read(1)", priority=True),
        Binding("pageup", "read(-1)", priority=True),
    ]

    def __init__(self, host: Host, heading: str, search: Callable[[str], Sequence[Found]], query: str = "") -> None:
        super().__init__(host, heading)
        self.search = search
        self.found: Sequence[Found] = ()
        self.query_field = TextField(query, "Type to search", id="search")
        self.list, self.details = OptionList(compact=True), Static()
        self.list.can_focus = False
        self.reader = VerticalScroll(self.details, can_focus=False)
        self._searched: str | None = None
        self._described: Found | None = None
        self._clicked: Found | None = None

    def compose_body(self) -> ComposeResult:
        yield self.query_field
        yield Horizontal(self.list, self.reader, id="results")

    def on_mount(self) -> None:
        self.watch(self.list, "scroll_y", self._scrolled, init=False)
        self.on_input_changed()

    def on_input_changed(self) -> None:
        if self.query_field.value == self._searched:
            return
        self._searched = self.query_field.value
        try:
            self.found = self.search(self._searched)
        except Exception as error:
            self.found = [Found(line((explained(error), "bad")), tuple)]
        self.list.set_options(self._screenful(0))
        self.list.highlighted = 0 if self.found else None
        self._describe()

    def _screenful(self, first: int) -> list[Content]:
        """The list lays out every entry that it has, so it is given them a screen at a time."""
        entries = []
        room = self.app.size.height
        for each in self.found[first : first + room]:
            if room > 0:
                entries.append(self.content(*each.lines))
                room -= len(each.lines)
        return entries

    @property
    def current(self) -> Found | None:
        return self.found[self.list.highlighted or 0] if self.found else None

    @property
    def details_width(self) -> int:
        """Three fifths of the dialog, less the line before the details and their scrollbar."""
        return self.inner_width * 3 // 5 - 4

    def _describe(self) -> None:
        current = self.current
        if current is None:
            self.details.update(self.content(line(("Nothing matches. Try fewer letters.", "dim"))))
        elif current is not self._described:
            self.details.update(self.content(*current.details()))
            self.reader.scroll_home(animate=False)
        self._described = current
        self.show_keys()

    def on_option_list_option_highlighted(self) -> None:
        if (self.list.highlighted or 0) >= self.list.option_count - AHEAD:
            self._list_more()
        self._describe()

    def _scrolled(self) -> None:
        if self.list.scroll_y > max(0, self.list.max_scroll_y - AHEAD):
            self._list_more()

    def _list_more(self) -> None:
        self.list.add_options(self._screenful(self.list.option_count))

    def on_option_list_option_selected(self) -> None:
        """A first click shows an entry, and a second chooses it."""
        if self.current is self._clicked:
            self.action_choose()
        self._clicked = self.current

    def action_step(self, step: int) -> None:
        if self.found:
            self.list.highlighted = max(0, min(self.list.option_count - 1, (self.list.highlighted or 0) + step))

    def action_read(self, pages: int) -> None:
        self.reader.scroll_relative(y=pages * max(1, self.reader.size.height - 2), animate=False)

    def action_choose(self) -> None:
        if self.current and self.current.choose:
            self.close_and(self.current.choose)

    def keys(self) -> Iterator[Button]:
        place = (self.list.highlighted or 0) + 1 if self.found else 0
        yield key_hint("↑↓", f"{place} of {len(self.found)}")
        if self.current and self.current.choose:
            yield key_button("enter", self.current.does)
        yield key_hint("PgDn", "read on")
