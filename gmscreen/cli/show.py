"""Print a campaign's state, or what the players may see of it."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from gmscreen.campaign import Campaign
from gmscreen.views.printed import state_as_json, state_as_text


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path)
    parser.add_argument("--json", action="store_true")


def run(options: Namespace) -> int:
    game = Campaign.open(options.file).look()
    print(json.dumps(state_as_json(game), indent=1) if options.json else state_as_text(game))
    return 0
