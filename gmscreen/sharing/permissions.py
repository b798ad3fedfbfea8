"""What a second account needs in order to rule on a campaign, and whether it has it. Nothing here changes a file."""

import grp
import os
import pwd
import shlex
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from gmscreen.rules.kernel import Refusal, listed
from gmscreen.store.backups import folder_of

FILE_MODE, FOLDER_MODE, BACKUPS_MODE = 0o660, 0o2770, 0o770
NEW_GROUP, NEW_FOLDER = "gms", Path("/srv/gmscreen")


class Finding(NamedTuple):
    fine: bool
    text: str
    commands: tuple[str, ...] = ()
    """What mends it."""


def account(name: str) -> pwd.struct_passwd:
    try:
        return pwd.getpwnam(name)
    except (KeyError, ValueError):
        raise Refusal(f"There is no account called '{name[:80]}' here: make it first, with `adduser`.") from None


def own_account() -> pwd.struct_passwd:
    try:
        return pwd.getpwuid(os.getuid())
    except KeyError:
        raise Refusal(f"User {os.getuid()} has no account here to log in to: run this as the GM's account.") from None


def _command(*words: object) -> str:
    return shlex.join(map(str, words))


def _groups(who: pwd.struct_passwd) -> list[int]:
    return os.getgrouplist(who.pw_name, who.pw_gid)


def _group_name(gid: int) -> str:
    return next((group.gr_name for group in grp.getgrall() if group.gr_gid == gid), str(gid))


def _members(gid: int) -> list[str]:
    return [who.pw_name for who in pwd.getpwall() if gid in _groups(who)]


def exposure(campaign: Path) -> Finding:
    """Whoever can read the file has every secret."""
    facts = campaign.stat()
    if facts.st_mode & 0o006:
        text = "The file is open to every account that can reach it, and so is every secret."
        return Finding(False, text, (_command("chmod", "o-rwx", campaign),))
    group = f" and the group {_group_name(facts.st_gid)} ({listed(_members(facts.st_gid)) or 'empty'})"
    return Finding(True, f"Only its owner{group * bool(facts.st_mode & 0o060)} can read the file, with its secrets.")


def for_a_co_gm(campaign: Path, me: pwd.struct_passwd, other: pwd.struct_passwd | None) -> Iterator[Finding]:
    """Without an account to check, any other member of the folder's group stands for it."""
    folder, names = campaign.parent, (me.pw_name, other.pw_name if other else "CO-GM")
    facts = folder.stat()
    members = _members(facts.st_gid)
    shared = me.pw_name in members and (names[1] in members if other else len(members) > 1)
    group = _group_name(facts.st_gid) if shared else NEW_GROUP
    if shared:
        yield Finding(True, f"The folder's group is {group}, which has {listed(members)}.")
    else:
        joining = [_command("sudo", "usermod", "-aG", group, name) for name in names]
        text = "Both accounts need a group that the players are not in. It counts from their next login."
        yield Finding(False, text, (_command("sudo", "groupadd", "-f", group), *joining))
    if unfit := _unfit(folder, me, _groups(other) if other else [facts.st_gid] * shared, other):
        making = _command("sudo", "install", "-d", "-m", f"{FOLDER_MODE:o}", "-o", me.pw_name, "-g", group, NEW_FOLDER)
        text = f"The campaign needs a folder of its own: {unfit}. Quit every screen, move it, and run this again."
        yield Finding(False, text, (making, _command("mv", "-n", campaign, *_beside(campaign), NEW_FOLDER)))
        yield Finding(False, "The file will then need that group and mode 660, so that both accounts can write it.")
        return
    gid = facts.st_gid if shared else None
    why = "each ruling makes a journal there, which after a crash the other account must read and remove"
    why += ". Keep only campaigns in it, as the group can change all that it holds"
    yield _check(folder, "The folder", FOLDER_MODE, group, gid, why)
    yield _check(campaign, "The file", FILE_MODE, group, gid, "both accounts write it")
    for backups in filter(Path.is_dir, _beside(campaign)):
        yield _check(backups, "The folder of backups", BACKUPS_MODE, group, gid, "either screen makes backups")


def _beside(campaign: Path) -> list[Path]:
    """What must stay with the file."""
    return [path for path in (folder_of(campaign), campaign.with_name(f"{campaign.name}-journal")) if path.exists()]


def _unfit(folder: Path, me: pwd.struct_passwd, groups: list[int], other: pwd.struct_passwd | None) -> str:
    """Why this folder cannot simply be given to the group."""
    if Path.home().resolve().is_relative_to(folder) or Path(me.pw_dir).resolve().is_relative_to(folder):
        return "sshd refuses every key of an account whose home others can write"
    if folder.stat().st_mode & stat.S_ISVTX:
        return f"{folder} is sticky, so one account could not remove the other's journal after a crash"
    for above in folder.parents:
        facts = above.stat()
        owns = other and facts.st_uid == other.pw_uid
        if not facts.st_mode & (stat.S_IXUSR if owns else stat.S_IXGRP if facts.st_gid in groups else stat.S_IXOTH):
            return f"another account cannot pass through {above}"
    return ""


def _check(path: Path, what: str, mode: int, group: str, gid: int | None, why: str) -> Finding:
    facts = path.stat()
    commands = [_command("chgrp", group, path)] * (facts.st_gid != gid)
    commands += [_command("chmod", f"{mode:o}", path)] * (facts.st_mode & (mode | 0o777) != mode)
    has = f"{what} has mode {stat.S_IMODE(facts.st_mode):o} and the group {_group_name(facts.st_gid)}"
    needs = f". It needs {mode:o} and {group}: {why}" * bool(commands)
    return Finding(not commands, f"{has}{needs}.", tuple(commands))
