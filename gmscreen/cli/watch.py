"""Open the players' live screen. It shows no secret, and cannot change the campaign. q leaves it."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gmscreen.home import log_bug
from gmscreen.rules.kernel import Refusal


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path)
    add_seat_option(parser)


def add_seat_option(parser: ArgumentParser) -> None:
    parser.add_argument("--as", dest="seat", metavar="WHO", help="one survivor's seat, with their own sheet")


def run(options: Namespace) -> int:
    from gmscreen_widgets.players.watcher import WatcherApp

    with discreetly():
        return WatcherApp(options.file, options.seat).serve(mouse=False)


@contextmanager
def discreetly() -> Iterator[None]:
    """A traceback may quote a secret, and a player is not told where the log is either."""
    try:
        yield
    except Refusal:
        raise
    except Exception:
        log_bug("the players' view")
        raise Refusal("A fault in gmscreen keeps this from being shown. Tell the GM.") from None
