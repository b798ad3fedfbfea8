import json
import socket
import sqlite3
import stat
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest

from gmscreen.rules.kernel import Refusal
from gmscreen.web import addresses, pages, server
from gmscreen.web.addresses import read_host, who_can_connect
from gmscreen.web.background import BackgroundServer
from gmscreen.web.links import Links
from gmscreen.web.server import NO_SUCH_LINK, TROUBLE, has_room_for
from tests.seat import Seat
from tests.terminal import GMSCREEN
from tests.web.serving import Served, fetch


@pytest.fixture
def gm(new):
    return new("d6", "add Mara", "add Ben", "whisper Mara duck", "note the butler")


@contextmanager
def from_the_shell(gm):
    words = [GMSCREEN, "serve", gm.campaign.path, "--json"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield json.loads(process.stdout.readline())
        finally:
            process.terminate()


def news_after(link):
    """The address that waits for the next change."""
    return f"{link}/next?seen={fetch(f'{link}/next')[2]['Version']}"


@pytest.mark.long
def test_links_last_until_they_are_withdrawn(gm):
    gm.do("add Spy secret")
    with from_the_shell(gm) as first:
        assert list(first["seats"]) == ["Mara", "Ben"] and first["table"].startswith("http://127.0.0.1:")
        again = subprocess.run([GMSCREEN, "serve", gm.campaign.path], capture_output=True, text=True, timeout=60)
        assert again.returncode == 1 and "already in use" in again.stderr
    with from_the_shell(gm) as second:
        assert second == first and "duck" in fetch(first["seats"]["Mara"])[1]
        subprocess.run([GMSCREEN, "serve", gm.campaign.path, "--withdraw", "Mara"], check=True, capture_output=True)
        assert fetch(first["seats"]["Mara"])[:2] == (404, NO_SUCH_LINK) and fetch(first["seats"]["Ben"])[0] == 200
    assert stat.S_IMODE(Links(gm.campaign).folder.stat().st_mode) == 0o700


def test_a_first_response_is_the_whole_page_and_only_its_own(gm):
    gm.do("tell <script>alert(1)</script>")
    with Served(gm) as served:
        for who in None, "Mara", "Ben":
            status, page, headers = fetch(served.link(who))
            assert status == 200 and "&lt;script&gt;alert(1)" in page and "6/6" in page
            assert ("duck" in page) == (who == "Mara") and "butler" not in page and "http" not in page
            assert headers["Content-Security-Policy"].startswith("default-src 'none'")


def test_without_a_token_there_is_only_a_refusal(gm, new):
    with Served(gm) as served:
        link, anothers = served.link(), Links(new().campaign).token_for(None)
        for url in served.address, link[:-1], f"{link}/x", served.address + "%C3%A9", served.address + anothers:
            assert fetch(url)[:2] == (404, NO_SUCH_LINK)
        assert fetch(link, "POST")[:2] == (404, NO_SUCH_LINK)
        assert fetch(served.address + "a" * 5000)[0] == 400


def test_nothing_is_sent_for_a_secret_or_for_another_seat(gm, monkeypatch):
    monkeypatch.setattr(server, "WAIT_SECONDS", 1)
    with Served(gm) as served, ThreadPoolExecutor() as phones:
        waiting = phones.submit(fetch, news_after(served.link("Ben")))
        gm.do("hurt Ben 2 secret", "whisper Mara hush")
        assert waiting.result()[:2] == (204, "")


def test_twenty_phones_follow_a_ruling_and_a_stalled_one_holds_nothing(gm):
    names = [f"P{n}x" for n in range(20)]
    gm.do("add " + ",".join(names))
    with (
        Served(gm) as served,
        ThreadPoolExecutor(20) as phones,
        socket.create_connection(("127.0.0.1", served.port)) as stalled,
    ):
        stalled.sendall(f"GET /{served.links.token_for(None)} HTTP/1.1\r\nHost: x\r\n\r\n".encode())
        urls = list(phones.map(news_after, [served.link(name) for name in names]))
        waiting = [phones.submit(fetch, url) for url in urls]
        gm.campaign.database.patience = 1
        gm.do("tell Smoke")
        assert all("Smoke" in each.result(timeout=5)[1] for each in waiting)


@pytest.mark.long
def test_connections_are_few_and_short(gm, monkeypatch):
    monkeypatch.setattr(server, "MOST_CONNECTIONS", 2)
    monkeypatch.setattr(server, "LIFE_SECONDS", 2)
    with Served(gm) as served, ExitStack() as stack:
        idle = [stack.enter_context(socket.create_connection(("127.0.0.1", served.port), 10)) for _ in range(2)]
        with pytest.raises(ConnectionError):
            fetch(served.link())
        assert [each.recv(1) for each in idle] == [b"", b""]
        assert fetch(served.link())[0] == 200


def test_one_device_cannot_take_every_connection():
    taken = ["192.168.1.7"] * 16
    assert not has_room_for("192.168.1.7", taken) and has_room_for("192.168.1.8", taken)
    assert has_room_for("127.0.0.1", ["127.0.0.1"] * 16)


def test_a_fault_shows_no_detail_and_passes(gm, monkeypatch, tmp_path):
    def broken(*_):
        raise ValueError("the butler")

    monkeypatch.setattr(pages, "RETRY_SECONDS", 0)
    with Served(gm) as served:
        with monkeypatch.context() as patch:
            patch.setattr(pages, "players_view", broken)
            assert [fetch(served.link())[:2] for _ in range(2)] == [(503, TROUBLE)] * 2
        assert fetch(served.link())[0] == 200
    assert next(tmp_path.rglob("errors.log")).read_text().count("ValueError: the butler") == 1


def test_a_busy_file_is_waited_for(gm):
    with Served(gm) as served, ThreadPoolExecutor() as phones:
        link = served.link()
        holder = sqlite3.connect(gm.campaign.path, isolation_level=None)
        holder.execute("BEGIN EXCLUSIVE")
        waiting = phones.submit(fetch, link)
        time.sleep(0.3)
        holder.close()
        assert waiting.result()[0] == 200


def test_the_choice_of_a_network_is_explained(monkeypatch):
    monkeypatch.setattr(addresses, "room_addresses", lambda: ["192.168.1.20"])
    assert who_can_connect(read_host("room")).startswith("Anyone on this network can connect to 192.168.1.20.")
    assert who_can_connect(read_host("localhost")) == "Only this computer can connect."
    monkeypatch.setattr(addresses, "room_addresses", list)
    for word, cause in ("room", "no private network"), ("0.0.0.0", "cannot lead"), ("farm", "not an address"):
        with pytest.raises(Refusal, match=cause):
            read_host(word)


def link_shown(seat):
    deadline = time.monotonic() + 60
    while "http://" not in seat.text():
        assert time.monotonic() < deadline, seat.text()
        time.sleep(0.05)
    return next(word for word in seat.text().split() if word.startswith("http://"))


@pytest.mark.long
def test_the_screen_starts_the_server_withdraws_a_link_and_stops_it(gm, monkeypatch):
    monkeypatch.setattr("gmscreen_widgets.dialogs.serve.room_addresses", lambda: ["192.168.1.20"])
    seat = Seat(gm)
    assert "Only this computer" in seat.press("ctrl+p")
    assert "Anyone on this network" in seat.press("down") and "Only this computer can" in seat.press("up")
    seat.press("enter")
    try:
        table = link_shown(seat)
        assert "█▀▀▀▀▀█" in seat.text() and "duck" not in fetch(table)[1]
        seat.press("escape", "ctrl+p", "down")
        maras = link_shown(seat)
        assert "duck" in fetch(maras)[1]
        seat.click("x withdraw")
        assert fetch(maras)[0] == 404 and "duck" in fetch(link_shown(seat))[1]
    finally:
        assert "Stopped" in seat.press("s")
    with pytest.raises(ConnectionError):
        fetch(table)


@pytest.mark.long
def test_the_screens_server_ends_when_the_screen_lets_go_of_it(gm):
    first = BackgroundServer(gm.campaign.path, "127.0.0.1")
    first.wait_until_listening()
    with pytest.raises(Refusal, match="already in use"):
        BackgroundServer(gm.campaign.path, "127.0.0.1").wait_until_listening()
    first._process.stdin.close()
    assert first._process.wait(timeout=10) == 0
