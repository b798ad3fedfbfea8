"""Syncing and permissions, which differ between Linux, macOS and Windows."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path


def sync_file(path: Path) -> None:
    """Never the open campaign itself: closing any handle on it would drop SQLite's locks."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())
        if sys.platform == "darwin":
            import fcntl

            with suppress(OSError):  # A network folder does not offer it.
                fcntl.fcntl(file.fileno(), fcntl.F_FULLFSYNC)


def sync_folder(folder: Path) -> None:
    """Put the names in it on the disk. Windows, and some network folders, have no way to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def rename_and_sync(path: Path, target: Path) -> Path:
    path.replace(target)
    sync_folder(target.parent)
    return target


def copy_permissions(model: Path, path: Path) -> None:
    """Give it the model's group and permissions or, where it cannot have that group, nothing but its owner's."""
    if sys.platform == "win32":  # A file there has its folder's permissions.
        return
    wanted = model.stat()
    mode = stat.S_IMODE(wanted.st_mode) & 0o666 | 0o600
    if path.stat().st_gid != wanted.st_gid:
        try:
            os.chown(path, -1, wanted.st_gid)
        except PermissionError:
            mode = 0o600
    if path.is_dir():
        mode |= (mode & 0o444) >> 2  # Whoever may read a folder may enter it.
    path.chmod(mode)
