"""Choosing and running a subcommand. Each is a module beside this one, loaded only when it is run."""

import gc
import os
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from importlib import import_module
from io import TextIOWrapper
from typing import NoReturn, cast

from gmscreen.rules.kernel import Refusal
from gmscreen.rules.kernel.matching import unknown
from gmscreen.rules.kernel.text import clean

SUBCOMMANDS = {
    "new": "make an empty campaign",
    "do": "run commands on a campaign",
    "show": "print a campaign's state",
    "watch": "open the players' live screen",
    "share": "set a campaign up for players and a co-GM over SSH",
    "restore": "list a campaign's backups, or bring one back",
    "import": "make a campaign from a Zombie Siege save",
    "export": "write a diary, a save or the house rules",
    "rules": "print the rule reference",
}


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {clean(message)}{'.' * (not message.endswith('?'))} See `{self.prog} --help`.\n")


def dispatch() -> int:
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
        gc.enable()
    try:
        status: int = module.run(options)
        sys.stdout.flush()
    except Refusal as refusal:
        print(f"gmscreen: {clean(str(refusal))}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return status
