"""Run commands, one per argument or one per line of standard input. Stops at the first refusal."""

import json
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from gmscreen.campaign import Campaign, Reply
from gmscreen.rules.kernel import Refusal
from gmscreen.rules.kernel.text import clean
from gmscreen.store.backups import back_up_hourly


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path)
    parser.add_argument("commands", nargs="*", metavar="command", help='each in quotes, as in "hurt Mara 2"')
    parser.add_argument("--json", action="store_true", help="print one JSON object for each command")
    parser.add_argument("--keep-going", action="store_true", help="go on after a refusal")


def run(options: Namespace) -> int:
    campaign = Campaign.open(options.file)
    status, opened_at = 0, campaign.position.revision
    unquoted = len(options.commands) > 1 and all(" " not in each for each in options.commands)
    for line in options.commands or _script():
        reply = campaign.run(line)
        if options.json:
            print(json.dumps(_as_json(reply)), flush=True)
        elif reply.error:
            print(reply.error, file=sys.stderr, flush=True)
        else:
            print(reply.text, flush=True)
        if reply.error:
            if unquoted and not (options.json or status):
                print('Each argument is one command, so put a command in quotes: "hurt Mara 2".', file=sys.stderr)
            status = 1
            if not options.keep_going:
                break
    if campaign.position.revision != opened_at:
        _back_up(campaign)
    return status


def _back_up(campaign: Campaign) -> None:
    try:
        campaign.refresh()  # If the file has gone since the last command, this rescues it.
    except Refusal as refusal:
        print(f"gmscreen: {clean(str(refusal))}", file=sys.stderr)
        return
    try:
        back_up_hourly(campaign.path, time.time())
    except Refusal as refusal:
        print(f"gmscreen: the rulings are saved, but there is no backup. {clean(str(refusal))}", file=sys.stderr)


def _script() -> Iterator[str]:
    """The lines of standard input, less blank ones and `#` comments."""
    for number, raw in enumerate((each for chunk in sys.stdin.buffer for each in chunk.splitlines()), 1):
        try:
            line = clean(raw.decode()).strip()
        except UnicodeDecodeError:
            raise Refusal(f"Line {number} of the input is not UTF-8 text: save the script as UTF-8.") from None
        if line and not line.startswith("#"):
            yield line


def _as_json(reply: Reply) -> dict[str, object]:
    if reply.bug:
        return {"ok": False, "error": reply.error, "bug": True}
    if reply.error:
        return {"ok": False, "error": reply.error}
    return {"ok": True, "text": reply.text, "value": reply.value}
