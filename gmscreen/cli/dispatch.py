"""Choosing and running a subcommand. Each is a module beside this one, loaded only when it is run."""

import gc
import os
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from importlib import import_module
from io import TextIOWrapper
from typing import NoReturn, cast

from gmscreen.rules.kernel import Refusal
from gmscreen.rules.kernel.matching import unknown
from gmscreen.rules.kernel.text import clean

OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""A long command keeps most of what it makes, so looking for garbage at the usual 700 is wasted."""
SUBCOMMANDS = {
    "new": "make an empty campaign",
    "do": "run commands on a campaign",
    "show": "print a campaign's state",
    "watch": "open the players' live screen",
    "serve": "serve the players' screens to browsers",
    "share": "set a campaign up for players and a co-GM over SSH",
    "restore": "list a campaign's backups, or bring one back",
    "import": "make a campaign from a Zombie Siege save",
    "export": "write a diary, a sheet, a save or the house rules",
    "rules": "print the rule reference",
}


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if not message.endswith("?"):
            message += "."
        self.exit(2, f"{self.prog}: {clean(message)} See `{self.prog} --help`.\n")


def dispatch() -> int:
    # Python leaves None for a stream that the shell has closed.
    sys.stdin = sys.stdin or open(os.devnull, encoding="utf-8")  # noqa: SIM115, PTH123
    sys.stderr = sys.stderr or open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115, PTH123
    if not sys.stdout:
        print("gmscreen: standard output is closed. To discard it, send it to /dev/null.", file=sys.stderr)
        return 1
    for stream in sys.stdout, sys.stderr:
        cast("TextIOWrapper", stream).reconfigure(encoding="utf-8", errors="replace")
    words = sys.argv[1:]
    name = words.pop(0) if words and words[0] in SUBCOMMANDS else ""
    if not name and words == ["help"]:
        words = ["--help"]
    module = import_module(f"{__package__}.{name or 'screen'}")
    others = "\n".join(f"  gmscreen {each:9}{summary}" for each, summary in SUBCOMMANDS.items())
    parser = Parser(
        prog=f"gmscreen {name}".strip(),
        description=module.__doc__,
        epilog="" if name else f"other commands:\n{others}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    module.arguments(parser)
    if not name and len(words) > 1 and not any(word.startswith("-") for word in words):
        parser.error(str(unknown(words[0], SUBCOMMANDS, "command called")).removesuffix("."))
    options = parser.parse_intermixed_args(words)
    if name not in ("", "watch"):  # A screen does this once it has been painted.
        gc.freeze()
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()
    try:
        status: int = module.run(options)
        sys.stdout.flush()
    except Refusal as refusal:
        print(f"gmscreen: {clean(_explained(refusal, name, options))}", file=sys.stderr)
        return 1
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python would try to write the rest at exit.
        if not isinstance(error, BrokenPipeError):
            print(f"gmscreen: input or output failed: {error.strerror}.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _explained(refusal: Refusal, subcommand: str, options: Namespace) -> str:
    """Players are never shown a path on the GM's machine."""
    from gmscreen.store.errors import FileFault

    shows_a_seat = subcommand == "show" and options.seat is not None
    for_players = subcommand == "watch" or shows_a_seat or getattr(options, "player", False)
    if for_players and isinstance(refusal, FileFault):
        return refusal.for_players()
    return str(refusal)
