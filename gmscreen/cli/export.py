"""Write out a campaign's diary, notebook or house rules, a survivor's sheet, or a Zombie Siege save."""

import gc
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from gmscreen.campaign import Campaign
from gmscreen.exchange.exports import FORMATS, export, write_export


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path)
    parser.add_argument("--format", required=True, type=str.lower, choices=FORMATS)
    parser.add_argument("--player", action="store_true", help="the diary's edition that holds no secret")
    parser.add_argument("--as", dest="seat", metavar="WHO", help="whose sheet")
    parser.add_argument("--session", metavar="N|last", help="one session's recap, in place of the whole diary")
    parser.add_argument("--to", type=Path, metavar="PATH", help="a new file or folder, in place of standard output")


def run(options: Namespace) -> int:
    gc.disable()  # An export keeps all that it reads until it ends.
    campaign = Campaign.open(options.file, read_only=True)
    wanted = {"for_players": options.player, "who": options.seat, "session": options.session}
    if options.to:
        for remark in write_export(campaign, options.format, options.to, **wanted):
            print(f"gmscreen: {remark}", file=sys.stderr)
        return 0
    pieces, losses = export(campaign, options.format, **wanted)
    if losses:
        print("gmscreen: the save format cannot hold:", *losses, sep="\n  - ", file=sys.stderr)
    sys.stdout.buffer.write("".join(pieces).encode())
    return 0
