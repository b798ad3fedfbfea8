"""How soon the players see what the GM does: on a seat's screen, and on a page served at 127.0.0.1."""

import json
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tests.bench.keys import SETTLING_SECONDS
from tests.bench.report import Sample
from tests.bench.terminal import ENTER, PATIENCE_SECONDS
from tests.terminal import GMSCREEN

# What the GM types, and a word of it that the players then see.
SHOWN = {
    "a ruling": ("tell The lanterns go out.", "lanterns"),
    "a whisper": ("whisper Mara footprints", "footprints"),
    "a handout": ("handout Cellar", "marmalade"),
}


@contextmanager
def _served(programs, path):
    """Mara's link."""
    command = [GMSCREEN, "serve", path, "--host", "127.0.0.1", "--port", "0", "--json"]
    with subprocess.Popen(command, env=programs.environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as server:
        try:
            yield urlsplit(json.loads(server.stdout.readline())["seats"]["Mara"])
        finally:
            server.kill()


def _ask(link, rest=""):
    connection = HTTPConnection("127.0.0.1", link.port, timeout=PATIENCE_SECONDS)
    connection.request("GET", link.path + rest)
    return connection


def _read(connection):
    """The page, and its version."""
    response = connection.getresponse()
    page = response.read().decode()
    connection.close()
    return page, response.headers["Version"]


def _on_a_seat(programs, path, gm):
    with programs.open("watch", path, "--as", "Mara") as seat:
        for what, (line, word) in SHOWN.items():
            gm.lead_up(f":{line}")
            seat.drain()
            began = time.perf_counter()
            gm.send(ENTER)
            yield f"a seat, ms: {what}", seat.until(word, began)


def _in_a_browser(programs, path, gm):
    with _served(programs, path) as link:
        began = time.perf_counter()
        _read(_ask(link))
        yield "the browser, ms: the first page", (time.perf_counter() - began) * 1000
        _, version = _read(_ask(link, "/next"))
        for what, (line, word) in SHOWN.items():
            waiting = _ask(link, f"/next?seen={version}")
            gm.lead_up(f":{line}")
            began = time.perf_counter()
            gm.send(ENTER)
            page, version = _read(waiting)
            yield f"the browser, ms: {what}", (time.perf_counter() - began) * 1000
            assert word in page, f"{word} is not on the page"


def samples(programs):
    for name in programs.options.only:
        for measures in _on_a_seat, _in_a_browser:
            path = programs.copy(name)
            programs.shell("do", path, "page Cellar The marmalade is under the stairs.")
            with programs.open(path) as gm:
                gm.drain(SETTLING_SECONDS / 2)
                for measure, value in measures(programs, path, gm):
                    yield Sample("players", measure, name, value)
