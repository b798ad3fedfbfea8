"""What every dialog is: a titled box over the screen, which Esc closes."""

from collections.abc import Callable, Iterable
from typing import ClassVar, Protocol, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen

from gmscreen.views.lines import Line
from gmscreen_widgets.base_app import BaseApp, key_event
from gmscreen_widgets.controls.buttons import Button, ButtonRow, Buttons, key_button, one_row
from gmscreen_widgets.controls.overlay import Overlay
from gmscreen_widgets.controls.painter import painter_of

ROOMY = 100


class Host(Protocol):
    """Whatever opened a dialog. It does the dialog's work, so that a fault is shown and does not end the app."""

    def do(self, work: Callable[[], object]) -> None: ...


class Dialog(Overlay, ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close"), Binding("ctrl+c", "copy_or_close")]
    WIDEST: ClassVar[int] = 76

    def __init__(self, host: Host, heading: str) -> None:
        super().__init__()
        self.host, self.heading = host, heading
        self.key_bar = Buttons()

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as self.box:
            self.box.border_title = Content(self.heading)
            yield from self.compose_body()
            yield self.key_bar

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def keys(self) -> Iterable[Button]:
        """For the key bar, besides Esc."""
        return ()

    @property
    def box_width(self) -> int:
        """A small terminal has no room for a margin."""
        width = self.app.size.width
        return min(self.WIDEST, width if width < ROOMY else width - 8)

    @property
    def inner_width(self) -> int:
        return self.box_width - 6

    def key_rows(self) -> list[ButtonRow]:
        return [one_row(self.keys(), self.inner_width, [key_button("escape", "close")])]

    def show_keys(self) -> None:
        self.key_bar.show_buttons(self.key_rows())

    def on_mount(self) -> None:
        self.fit()

    def on_resize(self) -> None:
        self.fit()

    def fit(self) -> None:
        self.box.styles.width = self.box_width
        self.show_keys()

    def content(self, *lines: Line) -> Content:
        return painter_of(self.app).content(*lines)

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()

    def action_copy_or_close(self) -> None:
        if text := self.get_selected_text():
            self.app.copy_to_clipboard(text)
        else:
            self.action_close()

    def close_and(self, work: Callable[[], object]) -> None:
        self.action_close()
        self.host.do(work)

    def press(self, key: str) -> None:
        """As if it had been typed."""
        cast("BaseApp", self.app).type_next([key_event(key)])

    def on_buttons_pressed(self, event: Buttons.Pressed) -> None:
        if isinstance(event.does, str):
            self.press(event.does)
        else:
            self.host.do(event.does)
