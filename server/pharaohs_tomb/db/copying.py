"""Whole copies of a database: backups, restoring one, and the move from one kind to the other.

A backup has the format of its database, and a restored database that of its backup. Neither is upgraded, so
the release that wrote the data can always open it again."""

import gzip
import os
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from graphlib import TopologicalSorter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ..common.disk import ROOM_FOR_PLAY, require_room
from ..common.refusals import Unavailable
from . import migrations, site, sqlite, sqlite_files
from .database import CannotOpen, Database, Tx
from .opening import open_postgres, sqlite_path
from .sqlite import DIALECT, SqliteTx


class Layout(NamedTuple):
    table: str
    columns: list[str]
    numbered: bool
    """Whether the database counts out its keys."""


def layouts_of(version: int, now: float) -> list[Layout]:
    """The tables of that format, each after those that it refers to."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        tx = SqliteTx(connection, now, write=True)
        migrations.migrate(tx, DIALECT, 0, version)

        def names(sql: str, *args: object) -> list[str]:
            return [name for (name,) in tx.rows(sql, *args)]

        tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        parents = 'SELECT "table" FROM pragma_foreign_key_list(?) WHERE "table" <> ?'
        numbered = names(f"{tables} AND sql LIKE '%AUTOINCREMENT%'")
        order = TopologicalSorter(
            {table: names(parents, table, table) for table in names(tables)}
        ).static_order()
        return [
            Layout(table, names("SELECT name FROM pragma_table_info(?)", table), table in numbered)
            for table in order
        ]


# SQLite takes 32,766 arguments in one statement.
_VALUES_AT_ONCE = 20_000
# Triggers and running servers make these again. A copy takes over the site's id, which names its cookies.
_NOT_COPIED = {"site", "tallies", "tally_changes", "watchers", "followers", "servers"}
_IN_USE = "A server is using the database. Stop it first. Nothing was changed."
_NO_TABLES = "The database holds none of the game's tables, so there is nothing to back up. See --database."


def _is_used(tx: Tx) -> bool:
    return bool(tx.row("SELECT 1 FROM players LIMIT 1") or tx.row("SELECT 1 FROM tombs LIMIT 1"))


def _copy_tables(old: Tx, new: Tx, version: int, *, to_postgres: bool) -> dict[str, int]:
    """Copies every table between two databases of that format. Gives each table's number of rows."""
    layouts = [layout for layout in layouts_of(version, old.now) if layout.table not in _NOT_COPIED]
    counts = {layout.table: 0 for layout in layouts}
    for table in reversed(counts):
        new.run(f"DELETE FROM {table}")
    # Cookies are named after the site's id.
    new.run("UPDATE site SET id = ?", site.site_id(old))
    for table, columns, numbered in layouts:
        names, order = ", ".join(f'"{name}"' for name in columns), "ORDER BY key" if numbered else ""
        for rows in old.chunks(f"SELECT {names} FROM {table} {order}", _VALUES_AT_ONCE // len(columns)):
            counts[table] += new.run_with_values(f"INSERT INTO {table} ({names}) {{values}}", rows)
        if to_postgres and numbered:
            new.run(f"SELECT setval(pg_get_serial_sequence('{table}', 'key'), MAX(key)) FROM {table}")
    if to_postgres:
        new.run(f"ANALYZE {', '.join(counts)}")
    return counts


def copy(source: Database, target: Database) -> dict[str, int]:
    """Copies one moment of `source` into an unused database, all or nothing. Gives each table's rows."""

    def fill(old: Tx, new: Tx) -> dict[str, int]:
        if _is_used(new):
            raise CannotOpen("The target database already has players or games. Copy into an empty one.")
        return _copy_tables(old, new, source.format, to_postgres=target.shared)

    return source.transact(lambda old: target.transact(lambda new: fill(old, new), write=True), write=False)


def back_up(location: str, target: Path) -> None:
    """Backs up either kind of database to an SQLite file, which gets its name only once it is checked.

    A name that ends in .gz gets it compressed.
    """
    with TemporaryDirectory(dir=target.parent, prefix=f".{target.name}.") as folder:
        unchecked = Path(folder, "backup")
        if path := sqlite_path(location):
            sqlite_files.check_header(path, sqlite_files.IF_DAMAGED)
            if not path.stat().st_size:
                raise CannotOpen(_NO_TABLES)
            sqlite_files.copy_file(path, unchecked, spare=ROOM_FOR_PLAY)
        else:
            with closing(open_postgres(location, timeouts=False, migrate=False)) as source:
                source.transact(lambda tx: _export(tx, source.stored_format(tx), unchecked), write=False)
        if damage := sqlite_files.damage_in(unchecked):
            raise CannotOpen(f"The copy failed its check: {damage}. {sqlite_files.IF_DAMAGED}")
        _put_in_place(_compressed(unchecked) if is_compressed(target) else unchecked, target)


def is_compressed(backup: Path) -> bool:
    return backup.suffix.lower() == ".gz"


def _compressed(file: Path) -> Path:
    require_room(file.parent, file.stat().st_size + ROOM_FOR_PLAY)
    (packed := file.with_suffix(".gz")).touch(mode=0o600)
    with file.open("rb") as plain, packed.open("wb") as output:
        with gzip.GzipFile("", "wb", 6, output) as packing:
            shutil.copyfileobj(plain, packing)
        output.flush()
        os.fsync(output.fileno())
    return packed


@contextmanager
def _scratch_tx(file: Path, now: float) -> Iterator[Tx]:
    """A transaction on a file that only this process knows of."""
    try:
        with closing(sqlite_files.connect(file, locks=False)) as connection:
            connection.executescript(f"PRAGMA page_size = {sqlite.PAGE_BYTES}; BEGIN")
            yield sqlite.SqliteTx(connection, now, write=True)
            connection.commit()
    except sqlite3.Error as error:
        raise Unavailable(str(error)) from error


def _export(old: Tx, version: int, file: Path) -> None:
    """Copies a PostgreSQL database to a new SQLite file."""
    from .postgres import size_of_tables

    if not version:
        raise CannotOpen(_NO_TABLES)
    require_room(file.parent, size_of_tables(old) + ROOM_FOR_PLAY)
    file.touch(mode=0o600)
    with _scratch_tx(file, old.now) as new:
        sqlite.set_format(new, migrations.migrate(new, sqlite.DIALECT, 0, version))
        _copy_tables(old, new, version, to_postgres=False)


class Restored(NamedTuple):
    set_aside: bool
    is_private: bool


def restore(backup: Path, location: str, aside: Path) -> Restored:
    """Replaces the database with a backup. If it held anything, that goes to `aside`.

    A private site stays private, whatever the backup says.
    """
    path = sqlite_path(location)
    with TemporaryDirectory(dir=aside.parent, prefix=".restoring-") as folder:
        _checked_copy(backup, checked := Path(folder, "backup"))
        return _replace_file(checked, path, aside) if path else _replace_tables(checked, location, aside)


def _is_private(file: Path) -> bool:
    """Whether a database file is of a private site. False if it is missing, or too damaged to tell."""
    has_a_log = Path(f"{file}-wal").exists()
    uri = f"{file.absolute().as_uri()}?mode=ro&immutable={int(not has_a_log)}"
    with suppress(sqlite3.Error), closing(sqlite3.connect(uri, uri=True)) as connection:
        tx = SqliteTx(connection, 0, write=False)
        return site.is_private_in(tx, tx.value("PRAGMA user_version"))
    return False


def _checked_copy(backup: Path, target: Path) -> None:
    sqlite_files.check_header(backup)
    damage: str | None = "it is empty"
    try:
        if backup.stat().st_size:
            sqlite_files.copy_backup(backup, target)
            # Its log may have held a newer header.
            sqlite_files.check_header(target)
            damage = sqlite_files.damage_in(target)
    except Unavailable as error:
        damage = str(error).removesuffix(f". {sqlite_files.IF_DAMAGED}")
    if damage:
        raise CannotOpen(f"The backup cannot be used: {damage}. Nothing was changed.")


def _replace_file(checked: Path, path: Path, aside: Path) -> Restored:
    # SQLite would drop a log that has lost its database, so it is not asked about one.
    if (existed := path.exists()) and sqlite_files.is_in_use(path):
        raise CannotOpen(_IN_USE)
    if is_private := _is_private(path) or _is_private(checked):
        with _scratch_tx(checked, 0) as tx:
            site.make_private_in(tx, tx.value("PRAGMA user_version"))
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = (path if existed else path.parent).stat()
        os.chown(checked, owner.st_uid, owner.st_gid)
    # A log left behind would be applied to the backup. Beside the old file, it still completes that.
    for suffix in ("-wal", "-shm", "-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    _put_in_place(checked, path)
    return Restored(existed, is_private)


def _replace_tables(checked: Path, url: str, aside: Path) -> Restored:
    """In one transaction, drops the tables of whatever format is there, and makes the backup's."""
    with closing(open_postgres(url, timeouts=False, migrate=False)) as target:
        from . import postgres

        def require_no_server(tx: Tx) -> int:
            if not postgres.keep_servers_out(tx):
                raise CannotOpen(_IN_USE)
            return target.stored_format(tx)

        def replace(new: Tx) -> bool:
            is_private = _is_private(checked)
            if present := require_no_server(new):
                is_private |= site.is_private_in(new, present)
                postgres.drop_tables(new, [layout.table for layout in layouts_of(present, new.now)])
            with _scratch_tx(checked, new.now) as old:
                version = old.value("PRAGMA user_version")
                postgres.set_format(new, migrations.migrate(new, postgres.DIALECT, 0, version))
                _copy_tables(old, new, version, to_postgres=True)
            if is_private:
                site.make_private_in(new, version)
            return is_private

        if used := target.transact(lambda tx: bool(require_no_server(tx)) and _is_used(tx), write=False):
            back_up(url, aside)
        return Restored(used, target.transact(replace, write=True))


def _put_in_place(file: Path, target: Path) -> None:
    """Renames a synced file and syncs its folder, so that older copies can safely be removed."""
    file.replace(target)
    # Windows and some network file systems can't sync a folder.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
