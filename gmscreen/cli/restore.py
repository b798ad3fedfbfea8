"""List a campaign's backups, or bring one back by its number. The present is kept as one more backup."""

import os
import time
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from gmscreen.campaign import Campaign
from gmscreen.rules.kernel import Refusal, counted, words
from gmscreen.rules.kernel.text import clean
from gmscreen.store.backups import Backup, backups, folder_of, position_of
from gmscreen.store.restoring import restore


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path)
    parser.add_argument("number", nargs="?", type=int, help="as listed, where 1 is the newest")


def run(options: Namespace) -> int:
    file, number = options.file, options.number
    if folder_of(file).is_dir() and not os.access(folder_of(file), os.R_OK):
        raise Refusal(f"{folder_of(file)} is not yours to read. Its owner can mend that: `gmscreen share --co-gm`.")
    if not (found := backups(file)):
        raise Refusal(f"There is no backup of {file} in {folder_of(file)}. The screen makes one each hour.")
    if number is None:
        present = _campaign_id(file)
        for at, backup in enumerate(found, 1):
            print(f"{at:3}  {_described(backup, present)}")
        print(clean(f"Bring one back with: gmscreen restore {file} NUMBER"))
        return 0
    if not 1 <= number <= len(found):
        raise Refusal(f"There is no backup {number}: choose from 1 to {len(found)}.")
    Campaign.open(found[number - 1].path, read_only=True).close()
    kept = restore(file, found[number - 1].path, time.time())
    print(clean(f"Restored {file} to {_described(found[number - 1])}"))
    if kept:
        print(clean(f"What it held is now backup 1: {kept}"))
    return 0


def _campaign_id(file: Path) -> str:
    """Empty if it cannot be told."""
    try:
        position = position_of(file)
    except Refusal:
        return ""
    return position.campaign_id if position else ""


def _described(backup: Backup, present_id: str = "") -> str:
    remarks = [words(backup.occasion)] if backup.occasion else []
    try:
        with closing(Campaign.open(backup.path, read_only=True)) as campaign:
            game = campaign.game()
            holds = f"{game.clock.stamp(game.now)}, {counted(campaign.position.head, 'ruling')}"
            if present_id and campaign.position.campaign_id != present_id:
                remarks.append("another campaign that had this name")
    except Refusal:
        holds = "cannot be read"
    if remarks:
        holds += f"  ({'; '.join(remarks)})"
    return f"{backup.made:%Y-%m-%d %H:%M}  {holds}"
