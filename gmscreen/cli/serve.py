"""Serve the players' screens to browsers: one link for the TV, and one for each survivor's seat. Ctrl+C stops it.

The links stay the same from one evening to the next, until they are withdrawn.
"""

import asyncio
import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing
from functools import partial
from pathlib import Path

from rich.console import Console

from gmscreen.campaign import Campaign
from gmscreen.rules.kernel import fold
from gmscreen.sharing.seats import find_seat, named_seats
from gmscreen.web.addresses import THIS_COMPUTER, qr_code, read_host, who_can_connect
from gmscreen.web.links import TABLE, Links
from gmscreen.web.pages import Pages
from gmscreen.web.server import serve

HIGHEST_PORT = 65535


def _port(word: str) -> int:
    if not word.isdecimal() or int(word) > HIGHEST_PORT:
        raise ArgumentTypeError(f"a port is a number from 0 to {HIGHEST_PORT}")
    return int(word)


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path)
    parser.add_argument("--host", default=THIS_COMPUTER, help="an address to listen at, or `room` for the room's Wi-Fi")
    parser.add_argument("--port", type=_port, metavar="N", help="last time's unless given; 0 takes any that is free")
    parser.add_argument("--json", action="store_true", help="print the links as one line of JSON")
    parser.add_argument("--withdraw", metavar="WHO", help="end the link of a seat, or of the `table`, and exit")


def run(options: Namespace) -> int:
    if options.withdraw is not None:
        _withdraw(options.file, options.withdraw)
        return 0
    host = read_host(options.host)
    asyncio.run(serve(options.file, host, options.port, partial(_announce, host=host, as_json=options.json)))
    return 0


def _withdraw(path: Path, word: str) -> None:
    with closing(Campaign.open(path, read_only=True)) as campaign:
        seat = None if fold(word) == TABLE else find_seat(campaign, word)
        Links(campaign).withdraw(seat)
    print("That link no longer works. Its new one is shown when the campaign is next served.")


def _announce(pages: Pages, address: str, *, host: str, as_json: bool) -> None:
    table = address + pages.links.token_for(None)
    links = {name: address + pages.links.token_for(seat) for seat, name in named_seats(pages.campaign).items()}
    if as_json:
        print(json.dumps({"table": table, "seats": links}))
    else:
        console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
        for name, link in ("The table", table), *links.items():
            console.print(f"{name}: {link}")
            if console.is_terminal:
                console.print(*qr_code(link), "", sep="\n", style="black on bright_white")
    sys.stdout.flush()
    print(who_can_connect(host), "Ctrl+C stops the server.", file=sys.stderr)
