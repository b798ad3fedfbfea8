"""Open the GM's screen. Without a file: choose a recent campaign, start one, or open a demo."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from gmscreen.campaign import Campaign
from gmscreen.rules.kernel import Refusal


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path)


def run(options: Namespace) -> int:
    campaign = Campaign.open(options.file) if options.file else None
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("The screen needs a terminal. Over SSH use `ssh -t`; in a script use `gmscreen do`.")
    from gmscreen_widgets.app import ScreenApp

    app = ScreenApp(campaign)
    app.run()
    return app.return_code or 0
