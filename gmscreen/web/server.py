"""The web server. `/TOKEN` is a whole page, and `/TOKEN/next?seen=VERSION` waits for a newer one."""

import asyncio
import hashlib
import logging
import os
import secrets
from base64 import b64encode
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from ipaddress import ip_address
from pathlib import Path

from aiohttp import web

from gmscreen.exchange.sheet.writing import render
from gmscreen.home import log_bug
from gmscreen.rules.kernel import Refusal
from gmscreen.sharing.seats import Fingerprint

from .addresses import base_url
from .pages import Pages, WebPage

POLL_SECONDS = 0.1
WAIT_SECONDS = 20.0
"""How long a request for news is held, if there is none."""
LIFE_SECONDS = 30.0
"""A connection carries one request, and is cut after this long whatever it is doing."""
MOST_CONNECTIONS = 200
MOST_FROM_ONE_DEVICE = 16
"""Not for this computer, since every guest of a tunnel comes from here."""
LONGEST_LINE = 4096
NO_SUCH_LINK = "This link does not work. Ask the GM for a new one."
TROUBLE = "This screen cannot be brought up to date. Tell the GM."


def _hash_of(template: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(render(template).encode()).digest()).decode()}'"


HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'none'; style-src {_hash_of('page.css')}; script-src {_hash_of('page.js')}; "
        "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Server": "gmscreen",
}


def _response(status: int, text: str | None = None, content_type: str | None = None) -> web.Response:
    response = web.Response(status=status, text=text, content_type=content_type, headers=HEADERS)
    response.force_close()
    return response


class WebSite:
    """It answers from pages that are ready, which another thread keeps fresh."""

    def __init__(self, pages: Pages) -> None:
        self.pages = pages
        self._waiting: Counter[Fingerprint | None] = Counter()
        self._caught_up = asyncio.Event()

    async def follow(self) -> None:
        while True:
            # A request that comes in meanwhile waits for the next round, which will know of it.
            this_round, self._caught_up = self._caught_up, asyncio.Event()
            await asyncio.to_thread(self.pages.catch_up, set(+self._waiting))
            this_round.set()
            await asyncio.sleep(POLL_SECONDS)

    async def handle(self, request: web.BaseRequest) -> web.Response:
        try:
            return await self._answer(request)
        except Exception:
            log_bug("a player's page")
            return _response(503, TROUBLE)

    async def _answer(self, request: web.BaseRequest) -> web.Response:
        token, _, rest = request.path.removeprefix("/").partition("/")
        if request.method not in ("GET", "HEAD") or rest not in ("", "next"):
            return _response(404, NO_SUCH_LINK)
        seen = request.query.get("seen") if rest else None
        if not self._is_known(token):
            await self._caught_up.wait()  # It may have been made a moment ago.
        page = await self._newer_page(token, seen)
        if not self._is_known(token):
            return _response(404, NO_SUCH_LINK)
        if page is None:
            return _response(503, TROUBLE)
        if page.version == seen:
            return _response(204)
        if not rest:
            return _response(200, render("page.html", body=page.body, version=page.version), "text/html")
        response = _response(200, page.body, "text/html")
        response.headers["Version"] = page.version
        return response

    def _is_known(self, token: str) -> bool:
        return token.isascii() and any(secrets.compare_digest(token, each) for each in self.pages.seats)

    async def _newer_page(self, token: str, seen: str | None) -> WebPage | None:
        """The same page if none comes in time, and None if the link or the campaign is gone."""
        seats = self.pages.seats
        if token not in seats:
            return None
        seat, page = seats[token], None
        self._waiting[seat] += 1
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(WAIT_SECONDS):
                    while page is None or page.version == seen:
                        await self._caught_up.wait()
                        if token not in self.pages.seats or self.pages.retry_at is not None:
                            return None
                        page = self.pages.pages.get(seat)
        finally:
            self._waiting[seat] -= 1
        return page


class BoundedServer(web.Server):
    """It limits how many connections there are, and how long each lasts."""

    def __init__(self, site: WebSite) -> None:
        unheard = logging.Logger("gmscreen.web", logging.CRITICAL)  # A request's line holds a token.
        super().__init__(
            site.handle,
            handler_cancellation=True,
            logger=unheard,
            access_log=None,
            max_line_size=LONGEST_LINE,
            max_field_size=LONGEST_LINE,
            lingering_time=0,
            auto_decompress=False,
        )
        self._open: dict[web.RequestHandler, tuple[str, asyncio.TimerHandle]] = {}

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        peer = transport.get_extra_info("peername")
        if peer and has_room_for(peer[0], [device for device, _ in self._open.values()]):
            self._open[handler] = peer[0], asyncio.get_running_loop().call_later(LIFE_SECONDS, transport.abort)
        else:
            transport.abort()

    def connection_lost(self, handler: web.RequestHandler, exc: BaseException | None = None) -> None:
        super().connection_lost(handler, exc)
        if handler in self._open:
            _, cutting = self._open.pop(handler)
            cutting.cancel()

    def close(self) -> None:
        for handler in list(self._open):
            handler.force_close()


def has_room_for(device: str, connected: list[str]) -> bool:
    if len(connected) >= MOST_CONNECTIONS:
        return False
    return ip_address(device).is_loopback or connected.count(device) < MOST_FROM_ONE_DEVICE


async def serve(path: Path, host: str, port: int | None, ready: Callable[[Pages, str], None]) -> None:
    """Until it is cancelled. Without a port it takes last time's, so that the links last. `ready` gets their start."""
    pages = Pages(path)
    site = WebSite(pages)
    server = BoundedServer(site)
    if port is None:
        port = pages.links.last_port()
    try:
        listener = await asyncio.get_running_loop().create_server(server, host, port)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else "it is not an address of this computer"
        advice = "If the campaign is not being served already, choose another address or port."
        raise Refusal(f"Nothing can listen at {host}, port {port}: {cause}. {advice}") from None
    with closing(listener), closing(server):
        port = listener.sockets[0].getsockname()[1]
        pages.links.remember_port(port)
        ready(pages, base_url(host, port))
        await site.follow()
