"""The embedded database: one file, with every commit synced to disk."""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from ..common.clock import Clock
from ..common.disk import cure_for
from ..common.refusals import Conflict, Unavailable, Uncertain
from . import migrations, sqlite_files
from .database import CannotOpen, Database, Row, T, Tx
from .migrations.dialect import Dialect

log = logging.getLogger(__name__)

OLDEST_SQLITE = (3, 35)
OTHER_WRITERS_SECONDS = 1
_FIRST_THAT_OVERWRITES = 4
# Each move rewrites a few whole pages, so small ones make it cheaper.
PAGE_BYTES = 2048
# A commit that fails in these ways has not written its last record.
_CLEAN_FAILURES = {"SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_BUSY"}
# What the disk, the file or another process can cause. Any other error is a mistake in our SQL.
_OUTAGES = {
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL, sqlite3.SQLITE_NOMEM),
    *(sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM),
    *(sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB),
}
# Builds of SQLite differ in whether they overwrite what is deleted.
_SETTINGS = (
    "synchronous = FULL",
    "fullfsync = ON",
    "foreign_keys = ON",
    "temp_store = MEMORY",
    "secure_delete = ON",
)
_LOST_AT_A_KEY = {"SQLITE_CONSTRAINT_UNIQUE", "SQLITE_CONSTRAINT_PRIMARYKEY", "SQLITE_CONSTRAINT_FOREIGNKEY"}


def _rebuild(tx: Tx, table: str, definitions: str) -> None:
    """Remakes a table with new columns, keeping its rows, indexes, triggers and key counter.

    Foreign keys must be off.
    """
    extras = tx.rows(
        "SELECT sql FROM sqlite_master WHERE tbl_name = ? AND name <> ? AND sql NOTNULL", table, table
    )
    last_key = tx.value("SELECT seq FROM sqlite_sequence WHERE name = ?", table)
    tx.run(f"CREATE TABLE rebuilt ({definitions})")
    shared = "SELECT name FROM pragma_table_info('rebuilt') INTERSECT SELECT name FROM pragma_table_info(?)"
    columns = ", ".join(name for (name,) in tx.rows(shared, table))
    tx.run(f"INSERT INTO rebuilt ({columns}) SELECT {columns} FROM {table}")
    tx.run(f"DROP TABLE {table}")
    # Otherwise the renaming trips over other tables' triggers that name the dropped one.
    tx.run("PRAGMA legacy_alter_table = ON")
    tx.run(f"ALTER TABLE rebuilt RENAME TO {table}")
    tx.run("PRAGMA legacy_alter_table = OFF")
    for (sql,) in extras:
        tx.run(sql)
    if last_key:
        tx.run("DELETE FROM sqlite_sequence WHERE name = ?", table)
        tx.run("INSERT INTO sqlite_sequence VALUES (?, ?)", table, last_key)


DIALECT = Dialect(
    key="INTEGER PRIMARY KEY AUTOINCREMENT",
    blob="BLOB",
    clustered="WITHOUT ROWID",
    trigger=lambda name, event, when, body: [
        f"CREATE TRIGGER {name} AFTER {event} WHEN {when} BEGIN {body} END"
    ],
    unlogged="",
    shared=False,
    drop_trigger="DROP TRIGGER {name}",
    rebuild=_rebuild,
)


def set_format(tx: Tx, version: int) -> None:
    tx.run(f"PRAGMA user_version = {version}")
    tx.run(f"PRAGMA application_id = {sqlite_files.APPLICATION_ID}")


class SqliteTx(Tx):
    def __init__(self, connection: sqlite3.Connection, now: float, *, write: bool) -> None:
        super().__init__(now, write=write)
        self._connection = connection

    def rows(self, sql: str, *args: object) -> list[Row]:
        return self._connection.execute(sql, args).fetchall()

    def run(self, sql: str, *args: object) -> int:
        return self._connection.execute(sql, args).rowcount

    def chunks(self, sql: str, size: int) -> Iterator[list[Row]]:
        cursor = self._connection.execute(sql)
        while chunk := cursor.fetchmany(size):
            yield chunk


class Sqlite(Database):
    shared = False
    read_threads = 3
    write_threads = move_threads = 1

    def __init__(self, path: Path, clock: Clock) -> None:
        super().__init__(clock)
        self.path = path
        self._this_thread = threading.local()
        self._connections: list[sqlite3.Connection] = []
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            raise CannotOpen(
                f"This Python has SQLite {sqlite3.sqlite_version}, and 3.35 or later is needed. "
                "Use a Python that brings its own, as uv's and conda's do, or Docker, or PostgreSQL."
            )
        try:
            self._set_up(path)
        except BaseException:
            # A connection left open would hold its lock, and pass for a running server.
            self.close()
            raise

    def _set_up(self, path: Path) -> None:
        try:
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch(mode=0o600)
            sqlite_files.check_header(path, sqlite_files.IF_DAMAGED)
            if migrations.is_old(version := sqlite_files.format_of(path)) and sqlite_files.is_in_use(path):
                raise migrations.in_use_error(version, path)
            self._inode = path.stat().st_ino
            self._writing_connection = self._open()
            self._writing_connection.execute(f"PRAGMA page_size = {PAGE_BYTES}")
            # With them on, dropping a table to rebuild it would delete every row that refers to it.
            # SQLite ignores this setting inside a transaction.
            self._writing_connection.execute("PRAGMA foreign_keys = OFF")
            self.transact(self._migrate, write=True)
            self._writing_connection.execute("PRAGMA foreign_keys = ON")
            if 0 < version < _FIRST_THAT_OVERWRITES:
                self._drop_what_was_deleted()
            self._writing_connection.execute("PRAGMA journal_mode = WAL")
        except (OSError, sqlite3.Error, Unavailable) as error:
            cause = error.strerror if isinstance(error, OSError) else sqlite_files.cause_of(error)
            problem = f"Cannot use the database {path}: {str(cause).rstrip('.')}."
            raise CannotOpen(problem + cure_for(path)) from None

    def _drop_what_was_deleted(self) -> None:
        try:
            # Its copy of the whole file may not fit in memory.
            self._writing_connection.executescript("PRAGMA temp_store = FILE; VACUUM")
        except sqlite3.OperationalError as error:
            log.warning("What was deleted before this upgrade may stay in the file's free pages: %s", error)
        self._writing_connection.execute("PRAGMA temp_store = MEMORY")

    def stored_format(self, tx: Tx) -> int:
        return int(tx.value("PRAGMA user_version"))

    def _migrate(self, tx: Tx) -> None:
        version = self.stored_format(tx)
        migrations.refuse_newer(version, self.path)
        if migrations.is_old(version):
            copy = self.path.with_name(f"{self.path.name}.format-{version}")
            sqlite_files.copy_file(self.path, copy)
            log.info("Upgrading the database from format %d. The old one is kept as %s", version, copy)
        self.format = migrations.migrate(tx, DIALECT, version)
        # Written even when unchanged, which shows at once whether the file is writable.
        set_format(tx, self.format)
        if version < self.format and (orphan := tx.row("PRAGMA foreign_key_check")):
            raise CannotOpen(
                f"Upgrading {self.path} would break its table {orphan[0]}. It was left as it was."
            )

    def _open(self) -> sqlite3.Connection:
        connection = sqlite_files.connect(self.path)
        self._connections.append(connection)
        for setting in _SETTINGS:
            connection.execute(f"PRAGMA {setting}")
        return connection

    def _reading_connection(self) -> sqlite3.Connection:
        if not hasattr(self._this_thread, "connection"):
            self._this_thread.connection = self._open()
            self._this_thread.connection.execute("PRAGMA query_only = ON")
        connection: sqlite3.Connection = self._this_thread.connection
        return connection

    async def listen(self) -> None:
        """Polls for writes by commands such as remove-player, and reports that anything may have changed."""

        def version() -> int:
            with suppress(sqlite3.Error):
                return int(self._writing_connection.execute("PRAGMA data_version").fetchone()[0])
            return seen

        seen, run = 0, partial(asyncio.get_running_loop().run_in_executor, self._writers)
        while True:
            seen, before = await run(version), seen
            if before not in (0, seen):
                self.on_changes(None)
            if before != seen or self.has_secrets_to_erase:
                await run(self._empty_log)
            await asyncio.sleep(OTHER_WRITERS_SECONDS)

    def _empty_log(self) -> None:
        """Erases the old pages in the write-ahead log, and overwrites the file's. It waits for no reader."""
        connection, self.has_secrets_to_erase = self._writing_connection, True
        with suppress(sqlite3.Error):
            connection.execute("PRAGMA busy_timeout = 0")
            try:
                self.has_secrets_to_erase = bool(
                    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
                )
            finally:
                connection.execute(f"PRAGMA busy_timeout = {sqlite_files.LOCK_WAIT_SECONDS * 1000}")

    def transact(self, work: Callable[[Tx], T], *, write: bool) -> T:
        committing = False
        try:
            # SQLite would go on writing to a deleted file, and every such move would be lost.
            if write and self.path.stat().st_ino != self._inode:
                raise Unavailable(f"{self.path} was replaced; restart the server to use the new file")
            connection = self._writing_connection if write else self._reading_connection()
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                result = work(SqliteTx(connection, self.clock.now(), write=write))
                if committing := write:
                    connection.commit()
            finally:
                connection.rollback()
        except sqlite3.DatabaseError as error:
            # The errors of Python's own module have no code.
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_MISUSE)
            if isinstance(error, sqlite3.IntegrityError) and error.sqlite_errorname in _LOST_AT_A_KEY:
                raise Conflict from error
            if code & 0xFF not in _OUTAGES or (code == sqlite3.SQLITE_READONLY and not write):
                raise
            unsure = committing and error.sqlite_errorname not in _CLEAN_FAILURES
            raise (Uncertain if unsure else Unavailable)(sqlite_files.cause_of(error)) from error
        except OSError as error:
            raise Unavailable(str(error)) from error
        return result

    def close(self) -> None:
        super().close()
        for connection in self._connections:
            connection.close()
