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
from gmscreen.store.backups import backups, folder_of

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
    readers = "its owner"
    if facts.st_mode & 0o060:
        readers += f" and the group {_group_name(facts.st_gid)} ({listed(_members(facts.st_gid)) or 'empty'})"
    return Finding(True, f"Only {readers} can read the file, with its secrets.")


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
    their_groups = []
    if other:
        their_groups = _groups(other)
    elif shared:
        their_groups = [facts.st_gid]
    if unfit := _unfit(folder, me, their_groups, other):
        making = _command("sudo", "install", "-d", "-m", f"{FOLDER_MODE:o}", "-o", me.pw_name, "-g", group, NEW_FOLDER)
        text = f"The campaign needs a folder of its own: {unfit}. Quit every screen, move it, and run this again."
        text += " The link that is left in its place keeps the players' keys working."
        moving = _command("mv", "-n", campaign, *_beside(campaign), NEW_FOLDER)
        yield Finding(False, text, (making, moving, _command("ln", "-s", NEW_FOLDER / campaign.name, campaign)))
        yield Finding(False, "The file will then need that group and mode 660, so that both accounts can write it.")
        return
    gid = facts.st_gid if shared else None
    why = "each ruling makes a journal there, which after a crash the other account must read and remove"
    why += ". Keep only campaigns in it, as the group can change all that it holds"
    yield _check(folder, "The folder", FOLDER_MODE, group, gid, why)
    yield _check(campaign, "The file", FILE_MODE, group, gid, "both accounts write it")
    if folder_of(campaign).is_dir():
        yield _check(folder_of(campaign), "The folder of backups", BACKUPS_MODE, group, gid, "either screen makes them")
    checks = [_check(each.path, "A backup", FILE_MODE, group, gid, "") for each in backups(campaign)]
    if commands := tuple(command for check in checks for command in check.commands):
        yield Finding(False, "The older backups need that group and mode 660 too, for either GM to restore.", commands)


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
        if other and facts.st_uid == other.pw_uid:
            may_enter = stat.S_IXUSR
        elif facts.st_gid in groups:
            may_enter = stat.S_IXGRP
        else:
            may_enter = stat.S_IXOTH
        if not facts.st_mode & may_enter:
            return f"another account cannot pass through {above}"
    return ""


def _check(path: Path, what: str, mode: int, group: str, gid: int | None, why: str) -> Finding:
    facts = path.stat()
    commands = []
    if facts.st_gid != gid:
        commands.append(_command("chgrp", group, path))
    if facts.st_mode & (mode | 0o777) != mode:
        commands.append(_command("chmod", f"{mode:o}", path))
    has = f"{what} has mode {stat.S_IMODE(facts.st_mode):o} and the group {_group_name(facts.st_gid)}"
    if not commands:
        return Finding(True, f"{has}.")
    return Finding(False, f"{has}. It needs {mode:o} and {group}: {why}.", tuple(commands))
