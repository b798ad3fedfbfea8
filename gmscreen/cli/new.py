"""Make an empty campaign that only you can read. It never overwrites."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from gmscreen.campaign import Campaign
from gmscreen.commands.registry import CORES
from gmscreen.rules.kernel.text import clean


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path)
    parser.add_argument("--rules", required=True, type=str.lower, choices=CORES, help="the game system")
    parser.add_argument("--seed", type=int, help="fixes the screen's dice")


def run(options: Namespace) -> int:
    Campaign.create(options.file, options.rules, options.seed).close()
    print(clean(f"Made {options.file}. Open it with: gmscreen {options.file}"))
    return 0
