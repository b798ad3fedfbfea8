"""Write a campaign to standard output: its diary, a Zombie Siege save, or its house rules."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from pathlib import Path

from gmscreen.campaign import Campaign
from gmscreen.commands.house.file import as_toml
from gmscreen.exchange.diary.pages import diary_of
from gmscreen.exchange.diary.writing import as_html, as_markdown
from gmscreen.rules.kernel import Game, Refusal

DIARIES = {"markdown": as_markdown, "html": as_html}


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path)
    parser.add_argument("--format", required=True, type=str.lower, choices=[*DIARIES, "siege-save", "house"])
    parser.add_argument("--player", action="store_true", help="the diary's edition that holds no secret")


def run(options: Namespace) -> int:
    if options.player and options.format not in DIARIES:
        raise Refusal(f"{options.format} holds secrets, and has no --player edition. Use --format markdown or html.")
    campaign = Campaign.open(options.file, read_only=True)
    if options.format in DIARIES:
        campaign.check_log()
    game = campaign.game()
    sys.stdout.buffer.writelines(piece.encode() for piece in _written(game, options))
    return 0


def _written(game: Game, options: Namespace) -> Iterable[str]:
    if options.format == "house":
        return [as_toml(game)]
    if options.format == "siege-save":
        return [_save(game)]
    return DIARIES[options.format](diary_of(game, for_players=options.player))


def _save(game: Game) -> str:
    from gmscreen.exchange.save.exporting import as_save
    from gmscreen.exchange.save.losses import losses

    save = as_save(game)
    print("gmscreen: the save format cannot hold:", *losses(game), sep="\n  - ", file=sys.stderr)
    return json.dumps(save, indent=2, ensure_ascii=False) + "\n"
