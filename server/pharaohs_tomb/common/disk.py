"""Checking that a place has room and can be written to, and telling a host what to do if not."""

import errno
import math
import os
import shlex
import shutil
import sys
from contextlib import suppress
from pathlib import Path

_MB = 1024 * 1024
ROOM_FOR_PLAY = 16 * _MB
"""What a backup leaves free, since moves may be written to the same disk meanwhile."""


def require_room(folder: Path, size: int) -> None:
    """Raises OSError if that many bytes won't fit."""
    total, _, free = shutil.disk_usage(folder)
    # Some network file systems report no size at all.
    if total and free < size:
        sizes = f"it needs {math.ceil(size / _MB)} MB, and {free // _MB} MB is free"
        raise OSError(errno.ENOSPC, f"No room for the copy: {sizes}")


def cure_for(path: Path) -> str:
    """Advice to append to a write error, or "" if permissions are not the cause."""
    if sys.platform == "win32":
        return ""
    # SQLite makes files beside the database, so its folder counts too.
    path = path.absolute()
    folder = next(each for each in path.parents if os.path.exists(each))  # noqa: PTH110 (this never raises)
    for place in (folder, path):
        with suppress(OSError):
            if os.statvfs(place).f_flag & os.ST_RDONLY:
                return f" {place} is on a read-only file system. {_cure_for_read_only(path.parent)}"
            if not os.access(place, os.W_OK | (os.X_OK if place.is_dir() else 0)):
                return _cure_for_owner(place, path)
    return ""


def _cure_for_read_only(folder: Path) -> str:
    if "INVOCATION_ID" not in os.environ:
        return "Use another folder, or in a container mount a volume there."
    # systemd started this process, and the unit's sandbox hides or locks most folders.
    lines = f"ReadWritePaths={shlex.quote(str(folder))}"
    if any(folder.is_relative_to(home) for home in ("/home", "/root")):
        lines += " and ProtectHome=read-only"
    return f"Make the folder, run `systemctl edit pharaohs-tomb`, and under [Service] add {lines}"


def _cure_for_owner(place: Path, path: Path) -> str:
    owner, user, group = place.stat().st_uid, os.geteuid(), os.getegid()
    folder = shlex.quote(str(path.parent))
    if owner == user:
        return f" Its owner may not write {place}. Run: chmod u+w {shlex.quote(str(place))}"
    if "RAILWAY_ENVIRONMENT_ID" in os.environ:
        cure = "Railway mounts volumes as root, so set the variable RAILWAY_RUN_UID=0."
    elif place not in (path, path.parent):
        cure = f"As root, run: install -d -o {user} -g {group} {folder}"
    elif _holds_only_ours(path):
        cure = f"As root, run: chown -R {user}:{group} {folder}"
    else:
        cure = f"Use a folder of its own, and as root run: chown -R {user}:{group} THAT_FOLDER"
    return f" {place} belongs to {_named(owner)}, and the game runs as {_named(user)}. {cure}"


def _holds_only_ours(path: Path) -> bool:
    """Whether the folder holds only the game's files, so that it is safe to advise changing its owner."""
    ours = (path.name, "tomb", ".tomb", "backups", "lost+found")
    try:
        return all(entry.name.startswith(ours) for entry in path.parent.iterdir())
    except OSError:
        return False


def _named(user: int) -> str:
    import pwd

    try:
        return f"{pwd.getpwuid(user).pw_name} (user {user})"
    except KeyError:
        return f"user {user}"
