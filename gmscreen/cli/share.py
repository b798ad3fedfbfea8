"""Print the authorized_keys line that confines a player's key to the players' screen, and check the permissions for
a co-GM's account. It changes nothing. Only the line goes to standard output, so it can be appended:

  gmscreen share farm.db mara.pub >> ~/.ssh/authorized_keys
"""

import os
import stat
import sys
import textwrap
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from gmscreen.campaign import Campaign
from gmscreen.rules.kernel import Refusal
from gmscreen.rules.kernel.text import clean
from gmscreen.sharing.keys import PLACEHOLDER, confining, listed_otherwise, read_keys
from gmscreen.sharing.seats import find_seat, lasting_name

if TYPE_CHECKING:
    from gmscreen.sharing.permissions import Finding


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path)
    parser.add_argument("keys", nargs="*", type=Path, metavar="key.pub", help="a player's public key")
    parser.add_argument("--as", dest="seat", metavar="WHO", help="tie the keys to this survivor's seat")
    parser.add_argument("--co-gm", metavar="ACCOUNT", help="check this account, and exit 1 if it cannot rule yet")


def run(options: Namespace) -> int:
    if sys.platform == "win32":
        raise Refusal("`share` needs Linux or macOS, for their accounts and permissions. All else works on Windows.")
    from gmscreen.sharing.permissions import account, exposure, for_a_co_gm, own_account

    with closing(Campaign.open(options.file, read_only=True)) as opened:
        seat = None if options.seat is None else lasting_name(opened, find_seat(opened, options.seat))
    campaign, me = options.file.resolve(), own_account()
    other = account(options.co_gm) if options.co_gm else None
    keys = [key for path in options.keys for key in read_keys(path)]
    terms = confining(Path(sys.argv[0]).absolute(), campaign, seat)
    authorized_keys = Path.home() / ".ssh" / "authorized_keys"
    for key in keys:
        if number := listed_otherwise(key, terms, authorized_keys):
            raise Refusal(f"Line {number} of {authorized_keys} has this key already, and would win: remove it first.")
    _say(f"Players: put this in {authorized_keys}, one line for each key. They connect with: ssh {me.pw_name}@HOST")
    if _may_follow_half_a_line(authorized_keys):
        print()
    print(*(f"{terms} {key}" for key in keys or [PLACEHOLDER]), sep="\n", flush=True)
    findings = [exposure(campaign)]
    _report(findings[0])
    whose = f", {other.pw_name}" if other else " (--co-gm ACCOUNT checks one)"
    _say(f"\nA co-GM with an account of their own{whose}:")
    for finding in for_a_co_gm(campaign, me, other):
        findings.append(finding)
        _report(finding)
    if other and not all(finding.fine for finding in findings):
        return 1
    return 0


def _may_follow_half_a_line(authorized_keys: Path) -> bool:
    """Joined to a last line that has no line break, ours would spoil that key. sshd skips a blank line."""
    output = os.fstat(sys.stdout.fileno())
    if stat.S_ISREG(output.st_mode):
        return output.st_size > 0
    try:
        return authorized_keys.read_bytes()[-1:] not in (b"", b"\n")
    except OSError:
        return False


def _say(text: str) -> None:
    print(*map(clean, text.split("\n")), sep="\n", file=sys.stderr)


def _report(finding: "Finding") -> None:
    mark = "  ok     " if finding.fine else "  to do  "
    _say(
        textwrap.fill(finding.text, 100, initial_indent=mark, subsequent_indent=" " * len(mark), break_on_hyphens=False)
    )
    for command in finding.commands:
        _say(f"           {command}")
