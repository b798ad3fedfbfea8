"""Print a campaign's state, or what the players may see of it."""

import json
from argparse import ArgumentParser, Namespace
from contextlib import closing, nullcontext
from pathlib import Path

from gmscreen.campaign import Campaign
from gmscreen.views.players.printed import public_json, public_text
from gmscreen.views.printed import state_as_json, state_as_text

from .watch import discreetly


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path)
    parser.add_argument("--player", action="store_true", help="only what the players may see")
    parser.add_argument("--json", action="store_true", help="print it as one JSON object")


def run(options: Namespace) -> int:
    as_json, as_text = (public_json, public_text) if options.player else (state_as_json, state_as_text)
    with (
        discreetly() if options.player else nullcontext(),
        closing(Campaign.open(options.file, read_only=True)) as campaign,
        campaign.database.transaction(writes=False),
    ):
        campaign.refresh()
        shown = json.dumps(as_json(campaign.game()), indent=1) if options.json else as_text(campaign.game())
    print(shown)
    return 0
