"""Make a campaign from a Zombie Siege save. It never overwrites, and a save that is refused leaves no file."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from gmscreen.commands.files import LARGEST_FILE
from gmscreen.exchange.save.importing import import_save
from gmscreen.exchange.save.reader import read_bytes, read_file
from gmscreen.rules.kernel.text import clean


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("save", help="the save's file, or - for standard input")
    parser.add_argument("file", type=Path, help="the campaign to make")
    parser.add_argument("--seed", type=int, help="fixes the screen's dice")


def run(options: Namespace) -> int:
    save = read_bytes(sys.stdin.buffer.read(LARGEST_FILE + 1)) if options.save == "-" else read_file(Path(options.save))
    campaign, summary, remarks = import_save(save, options.file, options.seed)
    campaign.close()
    for remark in remarks:
        print(f"gmscreen: {remark}", file=sys.stderr)
    print(clean(f"{summary} Open it with: gmscreen {options.file}"))
    return 0
