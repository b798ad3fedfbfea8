"""A campaign served on 127.0.0.1, by a thread of the test's own."""

import asyncio
import threading
from contextlib import suppress
from http.client import HTTPConnection
from queue import Queue
from urllib.parse import urlsplit

from gmscreen.sharing.seats import find_seat
from gmscreen.web.links import Links
from gmscreen.web.server import serve


class Served:
    def __init__(self, gm):
        self.gm, self.links = gm, Links(gm.campaign)

    def __enter__(self):
        listening = Queue()

        async def run():
            self._stop = asyncio.get_running_loop(), asyncio.current_task()
            with suppress(asyncio.CancelledError):
                await serve(self.gm.campaign.path, "127.0.0.1", None, lambda _, address: listening.put(address))

        self._thread = threading.Thread(target=asyncio.run, args=[run()], daemon=True)
        self._thread.start()
        self.address = listening.get(timeout=30)
        self.port = urlsplit(self.address).port
        return self

    def __exit__(self, *_):
        loop, task = self._stop
        loop.call_soon_threadsafe(task.cancel)
        self._thread.join()

    def seat(self, who):
        return who and find_seat(self.gm.campaign, who)

    def link(self, who=None):
        return self.address + self.links.token_for(self.seat(who))


def fetch(url, method="GET"):
    """The status, the text and the headers."""
    parts = urlsplit(url)
    assert parts.hostname == "127.0.0.1"
    connection = HTTPConnection(parts.netloc, timeout=30)
    try:
        connection.request(method, url.removeprefix(f"http://{parts.netloc}"))
        reply = connection.getresponse()
        return reply.status, reply.read().decode(), reply.headers
    finally:
        connection.close()
