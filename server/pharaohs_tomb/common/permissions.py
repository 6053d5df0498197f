"""Telling a host why a place can't be written to, and what to do."""

import os
import shlex
import sys
from contextlib import suppress
from pathlib import Path


def cure_for(path: Path) -> str:
    """Sentences to follow an error, or "" if permissions are not the cause."""
    if sys.platform == "win32":
        return ""
    # SQLite makes files beside the database, so its folder counts too.
    path = path.absolute()
    folder = next(each for each in path.parents if os.path.exists(each))  # noqa: PTH110 (this never raises)
    for place in (folder, path):
        with suppress(OSError):
            if os.statvfs(place).f_flag & os.ST_RDONLY:
                return f" {place} is on a read-only file system. Mount a volume there."
            if not os.access(place, os.W_OK | (os.X_OK if place.is_dir() else 0)):
                return _cure_for_owner(place, path if path.is_dir() else path.parent)
    return ""


def _cure_for_owner(place: Path, folder: Path) -> str:
    owner, user, quoted = place.stat().st_uid, os.geteuid(), shlex.quote(str(folder))
    if owner == user:
        return f" Its owner may not write {place}. Run: chmod u+w {shlex.quote(str(place))}"
    # Never advise giving away a folder above the data's own, such as /var/lib.
    command = "chown -R {}:{}" if place.is_relative_to(folder) else "install -d -o {} -g {}"
    cure = f"As root, run: {command.format(user, os.getegid())} {quoted}"
    if "RAILWAY_ENVIRONMENT_ID" in os.environ:
        cure = "Railway mounts volumes as root, so set the variable RAILWAY_RUN_UID=0."
    return f" {place} belongs to {_named(owner)}, and the game runs as {_named(user)}. {cure}"


def _named(user: int) -> str:
    import pwd

    try:
        return f"{pwd.getpwuid(user).pw_name} (user {user})"
    except KeyError:
        return f"user {user}"
