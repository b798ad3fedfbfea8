"""Print a campaign's state, or what the players may see of it."""

import json
from argparse import ArgumentParser, Namespace
from contextlib import closing, nullcontext
from pathlib import Path

from gmscreen.campaign import Campaign
from gmscreen.sharing.seats import find_seat, seat_holders
from gmscreen.views.players.printed import public_json, public_text
from gmscreen.views.printed import state_as_json, state_as_text

from .watch import add_seat_option, discreetly


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path)
    parser.add_argument("--player", action="store_true", help="only what the players may see")
    add_seat_option(parser)
    parser.add_argument("--json", action="store_true", help="print it as one JSON object")


def run(options: Namespace) -> int:
    for_players = options.player or options.seat is not None
    with (
        discreetly() if for_players else nullcontext(),
        closing(Campaign.open(options.file, read_only=True)) as campaign,
        campaign.database.transaction(writes=False),
    ):
        campaign.refresh()
        write = _for_players if for_players else _for_the_gm
        shown = write(campaign, options)
    print(shown)
    return 0


def _for_the_gm(campaign: Campaign, options: Namespace) -> str:
    game = campaign.game()
    return json.dumps(state_as_json(game), indent=1) if options.json else state_as_text(game)


def _for_players(campaign: Campaign, options: Namespace) -> str:
    seat = None if options.seat is None else seat_holders(campaign).get(find_seat(campaign, options.seat))
    game = campaign.game()
    return json.dumps(public_json(game, seat), indent=1) if options.json else public_text(game, seat)
