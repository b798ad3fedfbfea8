"""A prepared command before it runs, and a page before it is handed out."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from gmscreen.rules.kernel import Game, Id, Refusal, quoted
from gmscreen.rules.notebook.handouts import handout_text
from gmscreen.rules.notebook.pages import Page, text_of
from gmscreen.rules.notebook.prepared import commands_in
from gmscreen.rules.notebook.threads import chosen
from gmscreen.views.context import ViewContext
from gmscreen.views.lines import Line, line, wrapped
from gmscreen.views.notebook.formatting import Formatter
from gmscreen.views.notebook.layout import as_line
from gmscreen.views.rows import Action
from gmscreen_widgets.controls.buttons import Button, key_button
from gmscreen_widgets.dialogs.dialog import Dialog

if TYPE_CHECKING:
    from gmscreen_widgets.actions.controller import Controller

AROUND_THE_TEXT = 5


def _page(game: Game, id: str) -> Page:
    page = game.find(Page, Id(id))
    if not page or not page.text_key:
        raise Refusal("That page has been removed.")
    return page


class _Preview(Dialog):
    """Enter runs its command."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "go_ahead", priority=True)]
    DEFAULT_CSS = "_Preview VerticalScroll { height: auto; margin: 1 1 0 1; }"

    def __init__(self, controller: "Controller", heading: str, command: str) -> None:
        super().__init__(controller, heading)
        self.controller = controller
        self.command = command
        self.text = Static()

    def lines(self) -> Sequence[Line]:
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        yield VerticalScroll(self.text)

    def fit(self) -> None:
        super().fit()
        self.query_one(VerticalScroll).styles.max_height = max(1, self.app.size.height - AROUND_THE_TEXT)
        self.text.update(self.content(*self.lines()))

    def action_go_ahead(self, *asks: str) -> None:
        self.close_and(partial(self.controller.act, Action("", "", self.command, asks=asks)))


class CommandPreview(_Preview):
    def __init__(self, controller: "Controller", page_id: str, key: str) -> None:
        game = controller.campaign.game()
        page = _page(game, page_id)
        super().__init__(controller, f"{page.title}: nothing has run yet", f"page run {quoted(page.title)} {key}")
        self.commands = chosen(page, commands_in(game, text_of(game, page)), key, "command").lines
        self.error = controller.campaign.preview(self.command).error

    def lines(self) -> Sequence[Line]:
        spans = (line(("▶ ", "accent"), (command, "strong")) for command in self.commands)
        lines = [part for each in spans for part in wrapped(each, self.inner_width - 1, 2)]
        return [*lines, (), line((self.error, "warn"))] if self.error else lines

    def keys(self) -> Iterator[Button]:
        yield key_button("enter", "run them, as one ruling" if len(self.commands) > 1 else "run it")


class HandoutPreview(_Preview):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("o", "go_ahead('to')")]

    def __init__(self, controller: "Controller", page_id: str) -> None:
        game = controller.campaign.game()
        page = _page(game, page_id)
        super().__init__(controller, f"{page.title}, as players will read it", f"handout {quoted(page.title)}")
        self.markdown = handout_text(game, text_of(game, page))
        if error := controller.campaign.preview(self.command).error:
            raise Refusal(error)

    def lines(self) -> Sequence[Line]:
        context = ViewContext(self.controller.campaign.game(), self.inner_width - 1)
        return [as_line(each.pieces) for each in Formatter(context, self.markdown).lines()]

    def keys(self) -> Iterator[Button]:
        yield key_button("enter", "hand it to all")
        yield key_button("o", "to one player")
