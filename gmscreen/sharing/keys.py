"""The line of `authorized_keys` that confines a player's key to the players' screen."""

import re
import shlex
from pathlib import Path
from typing import NamedTuple

from gmscreen.rules.kernel import Refusal
from gmscreen.rules.kernel.text import clean

LARGEST_KEY_FILE = 65536
_KEY = re.compile(r"((?:ssh|ecdsa|sk)-[\w@.-]+) +(AAAA[A-Za-z0-9+/]+={0,2})(?: +(.*))?", re.ASCII)


class Key(NamedTuple):
    kind: str
    body: str
    comment: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, self))


PLACEHOLDER = Key("PASTE-THE-PLAYERS-PUBLIC-KEY-HERE", "")


def read_keys(path: Path) -> list[Key]:
    """Bare public keys only: options before one could undo ours."""
    try:
        with path.open("rb") as file:
            text = file.read(LARGEST_KEY_FILE + 1).decode("utf-8-sig", errors="replace")
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}. Name the player's .pub file.") from None
    if "PRIVATE KEY" in text:
        raise Refusal(f"{path} is a private key, which its owner must never hand over. Ask for their .pub file.")
    lines = [line for line in (clean(each).strip() for each in text.splitlines()) if line and line[0] != "#"]
    found = [_KEY.fullmatch(line) for line in lines]
    if not found or not all(found) or len(text) > LARGEST_KEY_FILE:
        raise Refusal(f"{path} is not a public key: it should be one line that starts like `ssh-ed25519 AAAA`.")
    return [Key(each[1], each[2], each[3] or "") for each in found if each]


def confining(program: Path, campaign: Path) -> str:
    """The options before the key. The command is quoted twice: for the account's shell, and then for sshd."""
    words = [str(program), "watch", str(campaign)]
    for word in words:
        if clean(word) != word:
            raise Refusal(f"{word!r} has a character that cannot stand in authorized_keys: rename it.")
    command = shlex.join(["exec", *words]).replace('"', '\\"')
    return f'restrict,pty,command="{command}"'


def listed_otherwise(key: Key, options: str, authorized_keys: Path) -> int | None:
    """The number of a line that already lets this key in on other terms. sshd obeys the first that it finds."""
    try:
        lines = authorized_keys.read_text(encoding="utf-8", errors="replace").split("\n")
    except OSError:
        return None
    theirs = ((number, line.lstrip()) for number, line in enumerate(lines, 1) if key.body in line.split())
    return next((number for number, line in theirs if not line.startswith(("#", f"{options} "))), None)
