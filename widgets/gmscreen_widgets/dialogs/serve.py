"""Serving the players' screens to browsers, and each link's QR code."""

import asyncio
from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar
from weakref import WeakKeyDictionary

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList, Static

from gmscreen.rules.kernel import Refusal
from gmscreen.sharing.seats import Fingerprint, named_seats
from gmscreen.views.lines import line
from gmscreen.web.addresses import THIS_COMPUTER, qr_code, room_addresses, who_can_connect
from gmscreen.web.background import BackgroundServer
from gmscreen.web.links import Links
from gmscreen_widgets.controls.buttons import Button, key_button, key_hint

from .dialog import Dialog

if TYPE_CHECKING:
    from gmscreen_widgets.actions.controller import Controller

_SERVERS: "WeakKeyDictionary[Controller, BackgroundServer]" = WeakKeyDictionary()
"""A server outlives the dialog that started it."""


class ServeDialog(Dialog):
    """It lists where to listen or, once the server runs, whose link to show."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("s", "stop"), Binding("x", "withdraw"), Binding("c", "copy")]
    DEFAULT_CSS = """
    ServeDialog Horizontal, ServeDialog Horizontal > Vertical { height: auto; }
    ServeDialog OptionList { max-height: 9; margin: 1 1 0 0; background: $surface; }
    ServeDialog #about { margin: 1 1 0 1; }
    ServeDialog #code { width: auto; color: black; background: white; }
    ServeDialog #link { margin: 0 1; }
    """

    def __init__(self, controller: "Controller") -> None:
        super().__init__(controller, "The players' phones and TV")
        self.controller, self.links = controller, Links(controller.campaign)
        self.hosts = {THIS_COMPUTER: "This computer only"}
        self.hosts |= {each: f"The room's network, as {each}" for each in room_addresses()}
        self.seats: dict[Fingerprint | None, str] = {None: "The table"}
        self.seats.update(named_seats(controller.campaign).items())
        self.choices = OptionList(compact=True)
        self.about, self.code, self.link = Static(id="about"), Static(id="code"), Static(id="link")
        self.remark = line()
        self._lists_seats = False

    def compose_body(self) -> ComposeResult:
        with Horizontal():
            yield Vertical(self.choices, self.about)
            yield self.code
        yield self.link

    @property
    def server(self) -> BackgroundServer | None:
        server = _SERVERS.get(self.controller)
        return server if server and server.running else None

    @property
    def seat(self) -> Fingerprint | None:
        return list(self.seats)[self.choices.highlighted or 0]

    def keys(self) -> Iterator[Button]:
        if self.server:
            yield key_hint("↑↓", "whose link")
            yield from (key_button("c", "copy"), key_button("x", "withdraw"), key_button("s", "stop serving"))
        else:
            yield from (key_hint("↑↓", "choose"), key_button("enter", "start serving"))

    def on_mount(self) -> None:
        self._list_choices()

    def _list_choices(self) -> None:
        self._lists_seats = self.server is not None
        labels = self.seats.values() if self._lists_seats else self.hosts.values()
        self.choices.set_options(map(Content, labels))
        self.choices.highlighted = 0
        self._show()

    def _url(self) -> str:
        server = self.server
        return server.address + self.links.token_for(self.seat) if server and server.address else ""

    def _show(self) -> None:
        server = self.server
        if self._lists_seats and not server:
            self._list_choices()
            return
        host = server.host if server else list(self.hosts)[self.choices.highlighted or 0]
        reach = line((who_can_connect(host), "good" if host == THIS_COMPUTER else "warn"))
        self.about.update(self.content(reach, self.remark))
        url = self._url()
        self.code.update(Content("\n".join(qr_code(url)) if url else ""))
        self.link.update(Content(url))
        self.show_keys()

    def on_option_list_option_highlighted(self) -> None:
        self.host.do(self._show)

    def on_option_list_option_selected(self) -> None:
        if not self._lists_seats:
            self.host.do(self._start)

    def _start(self) -> None:
        server = BackgroundServer(self.controller.campaign.path, list(self.hosts)[self.choices.highlighted or 0])
        _SERVERS[self.controller] = server
        self.remark = line(("Starting…", "dim"))
        self._list_choices()
        self.app.run_worker(self._wait_for(server))

    async def _wait_for(self, server: BackgroundServer) -> None:
        try:
            await asyncio.to_thread(server.wait_until_listening)
            self.remark = line(("It serves until you stop it, or quit.", "dim"))
        except Refusal as refusal:
            self.remark = line((str(refusal), "bad"))
        for screen in self.controller.app.screen_stack:
            if isinstance(screen, ServeDialog):
                screen.remark = self.remark
                self.host.do(screen._show)

    def action_stop(self) -> None:
        if server := self.server:
            server.stop()
            self.remark = line(("Stopped. The same links will work next time.", "dim"))
            self.host.do(self._show)

    def action_withdraw(self) -> None:
        if self.server:
            self.host.do(self._withdraw)

    def _withdraw(self) -> None:
        self.links.withdraw(self.seat)
        self.remark = line((f"{self.seats[self.seat]} has a new link. The old one no longer works.", "strong"))
        self._show()

    def action_copy(self) -> None:
        self.host.do(lambda: self.app.copy_to_clipboard(self._url()))
