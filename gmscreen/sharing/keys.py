"""The line of `authorized_keys` that confines a player's key to the players' screen."""

import re
import shlex
from base64 import b64decode
from pathlib import Path
from typing import NamedTuple

from gmscreen.commands.files import read_text
from gmscreen.rules.kernel import Refusal
from gmscreen.rules.kernel.text import clean

_KEY = re.compile(r"((?:ssh|ecdsa|sk)-[\w@.-]+) +(AAAA[A-Za-z0-9+/]+={0,2})(?: +(.*))?", re.ASCII)
_PUTTY_BEGINS = "---- BEGIN SSH2 PUBLIC KEY ----"
_FIELDS = {
    "ssh-ed25519": 2,
    "ssh-rsa": 3,
    "ssh-dss": 5,
    "ecdsa-sha2-nistp256": 3,
    "ecdsa-sha2-nistp384": 3,
    "ecdsa-sha2-nistp521": 3,
    "sk-ssh-ed25519@openssh.com": 3,
    "sk-ecdsa-sha2-nistp256@openssh.com": 4,
}
"""How many fields a key of each kind has, the first being the kind itself."""


class Key(NamedTuple):
    kind: str
    body: str
    comment: str = ""

    def __str__(self) -> str:
        return " ".join(filter(None, self))


PLACEHOLDER = Key("PASTE-THE-PLAYERS-PUBLIC-KEY-HERE", "")


def read_keys(path: Path) -> list[Key]:
    """Bare public keys only: options before one could undo ours."""
    text = read_text(path)
    if "PRIVATE KEY" in text or "PuTTY-User-Key-File" in text:
        raise Refusal(f"{path} is a private key, which its owner must never hand over. Ask for their public key.")
    lines = [clean(each).strip() for each in text.splitlines()]
    lines = [line for line in lines if line and not line.startswith("#")]
    if lines[:1] == [_PUTTY_BEGINS]:
        keys = [_from_putty(lines)]
    else:
        keys = [Key(found[1], found[2], found[3] or "") for found in map(_KEY.fullmatch, lines) if found]
        if not keys or len(keys) != len(lines):
            raise Refusal(f"{path} is not a public key: it should be one line that starts like `ssh-ed25519 AAAA`.")
    for key in keys:
        if "-cert-" in key.kind:
            raise Refusal(f"{path} is a certificate, not a key. Ask for the .pub file that has no -cert in its name.")
        fields = _fields(key.body)
        if len(fields) != _FIELDS.get(key.kind) or fields[0] != key.kind.encode():
            raise Refusal(f"The key in {path} is cut short or altered. Ask for the whole .pub file again.")
    return keys


def _from_putty(lines: list[str]) -> Key:
    """The format of RFC 4716: headers, which a backslash continues, and then the key over several lines."""
    lines = "\n".join(lines).replace("\\\n", "").split("\n")
    body = "".join(line for line in lines if ":" not in line and not line.startswith("----"))
    comment = next((line.removeprefix("Comment:") for line in lines if line.startswith("Comment:")), "")
    kind = next(iter(_fields(body)), b"")
    return Key(kind.decode(errors="replace"), body, comment.strip(' "'))


def _fields(body: str) -> list[bytes]:
    """Each is four bytes of length and then that many bytes. A body that is anything else has none."""
    try:
        rest = b64decode(body, validate=True)
    except ValueError:
        return []
    fields: list[bytes] = []
    while rest:
        end = 4 + int.from_bytes(rest[:4])
        if end > len(rest) or len(fields) > max(_FIELDS.values()):
            return []
        fields.append(rest[4:end])
        rest = rest[end:]
    return fields


def confining(program: Path, campaign: Path, seat: str | None = None) -> str:
    """The options before the key. The command is quoted twice: for the account's shell, and then for sshd."""
    words = [str(program), "watch", str(campaign)]
    if seat is not None:
        words.append(f"--as={seat}")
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
