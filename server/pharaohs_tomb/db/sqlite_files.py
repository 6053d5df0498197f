"""Whole SQLite files: recognising, checking and copying them, whatever their format."""

import os
import shutil
import sqlite3
import struct
from contextlib import closing, suppress
from pathlib import Path

from ..common.disk import require_room
from ..common.refusals import Unavailable
from . import migrations
from .database import CannotOpen

APPLICATION_ID = int.from_bytes(b"TOMB")
LOCK_WAIT_SECONDS = 2
IF_DAMAGED = "If the database is damaged, stop the server and run: pharaohs-tomb restore BACKUP"


def cause_of(error: Exception) -> str:
    """SQLite's error message, with advice if it means that the file is damaged."""
    damaged = getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return f"{error}. {IF_DAMAGED}" if damaged else str(error)


def connect(path: Path, *, locks: bool = True) -> sqlite3.Connection:
    """Opens an existing file. A private one can go without `locks`, which a network share may refuse."""
    return sqlite3.connect(
        f"{path.absolute().as_uri()}?mode=rw&nolock={int(not locks)}",
        uri=True,
        timeout=LOCK_WAIT_SECONDS,
        isolation_level=None,
        check_same_thread=False,
        cached_statements=512,
    )


def check_header(path: Path, advice: str = "") -> None:
    """Refuses another program's file, or a newer one of ours, before SQLite can touch it.

    Call it before this process connects: closing a file drops the locks that SQLite holds on it.
    """
    with path.open("rb") as file:
        header = file.read(100)
    if not header:
        return
    version, application = struct.unpack_from(">I4xI", header.ljust(100), 60)
    if not header.startswith(b"SQLite format 3\0") or application != APPLICATION_ID:
        raise CannotOpen(f"{path} is not a Pharaoh's Tomb database. It was left untouched. {advice}".strip())
    migrations.refuse_newer(version, path)


def format_of(path: Path) -> int:
    """A file's stored format. SQLite is asked, since the header may be older than the write-ahead log."""
    with closing(connect(path)) as file:
        return int(file.execute("PRAGMA user_version").fetchone()[0])


def copy_file(source: Path, target: Path, spare: int = 0) -> None:
    """Makes a consistent copy while others write, if that leaves `spare` bytes free.

    The copy gets its name only once it is complete.
    """
    unfinished = target.with_name(f"{target.name}.partial")
    try:
        unfinished.unlink(missing_ok=True)
        unfinished.touch(mode=0o600)
        with closing(connect(source)) as original, closing(connect(unfinished, locks=False)) as copy:
            # `backup` would wait for a lock for ever. This takes it first, or fails.
            original.execute("BEGIN")
            size = original.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
            require_room(target.parent, size.fetchall()[0][0] + spare)
            original.backup(copy)
        _mark_as_without_log(unfinished)
        unfinished.replace(target)
    except sqlite3.Error as error:
        raise Unavailable(cause_of(error)) from error
    finally:
        with suppress(OSError):
            unfinished.unlink()


def copy_backup(source: Path, target: Path) -> None:
    """Copies a file from a folder that may be read-only or refuse locks."""
    logs = [suffix for suffix in ("-wal", "-journal") if Path(f"{source}{suffix}").exists()]
    if logs and os.access(source.parent, os.W_OK):
        # It may be open elsewhere.
        return copy_file(source, target)
    require_room(target.parent, source.stat().st_size)
    for suffix in ("", *logs):
        Path(f"{target}{suffix}").touch(mode=0o600)
        shutil.copyfile(f"{source}{suffix}", f"{target}{suffix}")
    return copy_file(target, target) if logs else _mark_as_without_log(target)


def _mark_as_without_log(path: Path) -> None:
    """Clears a file's write-ahead-log mark, so that reading it needs no writes or locks beside it.

    SQLite's documentation of sqlite3_deserialize gives these two bytes as the way to clear the mark.
    """
    with path.open("r+b", buffering=0) as file:
        file.seek(18)
        file.write(bytes([1, 1]))
        os.fsync(file.fileno())


def damage_in(path: Path) -> str | None:
    """The first fault that a reading of every page and reference finds in a fresh copy."""
    try:
        with closing(connect(path, locks=False)) as file:
            (verdict,) = file.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                return str(verdict).splitlines()[-1]
            if orphan := file.execute("PRAGMA foreign_key_check").fetchone():
                return f"a row of {orphan[0]} refers to one that is missing"
            file.execute("SELECT id FROM site")
    except sqlite3.Error as error:
        return str(error)
    return None


def is_in_use(path: Path) -> bool:
    """Whether a server of any release has it open: with a write-ahead log, each connection holds a lock."""
    try:
        with closing(connect(path)) as file:
            file.executescript("PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return False


def count_games(path: Path) -> int:
    """0 for anything that is not a database of ours."""
    with suppress(OSError, sqlite3.Error), closing(connect(path)) as file:
        return int(file.execute("SELECT COUNT(*) FROM games").fetchone()[0])
    return 0
