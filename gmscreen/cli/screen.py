"""Open the GM's screen. Without a file: choose a recent campaign, start one, or open a demo."""

import math
import sys
from argparse import ArgumentParser, Namespace
from importlib.metadata import version
from pathlib import Path

from gmscreen.campaign import Campaign
from gmscreen.store.database import Busy


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--version", action="store_true", help="print the version")


def run(options: Namespace) -> int:
    if options.version:
        print("gmscreen", version("gmscreen"))
        return 0
    campaign = _open(options.file) if options.file else None
    from gmscreen_widgets.app import ScreenApp

    return ScreenApp(campaign).serve()


def _open(path: Path) -> Campaign:
    try:
        return Campaign.open(path, patience=0.5)
    except Busy:
        print("Waiting for another program to let go of the file. Ctrl+C gives up.", file=sys.stderr, flush=True)
        return Campaign.open(path, patience=math.inf)
