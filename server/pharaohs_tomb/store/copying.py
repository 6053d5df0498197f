"""Whole copies of a database: backups, and the move from one kind to the other."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from . import site, sqlite
from .database import CannotOpen, Database, Tx
from .opening import open_database, sqlite_path
from .tables import TABLES, Copy

_ROWS_AT_ONCE = 1000
_COPIED = [table for table in TABLES if table.copy is not Copy.NOTHING]


def copy(source: Database, target: Database) -> dict[str, int]:
    """Copies one moment of `source` into an unused database, all or nothing. Gives each table's rows."""

    def copy_tables(old: Tx, new: Tx) -> dict[str, int]:
        if new.row("SELECT 1 FROM players LIMIT 1") or new.row("SELECT 1 FROM tombs LIMIT 1"):
            raise CannotOpen("The target database already has players or games. Copy into an empty one.")
        # Cookies are named after the site's id.
        new.run("UPDATE site SET id = ?", site.site_id(old))
        counts = {table.name: 0 for table in _COPIED}
        for table, how, *_ in _COPIED:
            order = "ORDER BY key" if how is Copy.ROWS_AND_KEYS else ""
            for rows in old.chunks(f"SELECT * FROM {table} {order}", _ROWS_AT_ONCE):
                counts[table] += new.run_with_values(f"INSERT INTO {table} {{values}}", rows)
            if target.shared and how is Copy.ROWS_AND_KEYS:
                new.run(f"SELECT setval(pg_get_serial_sequence('{table}', 'key'), MAX(key)) FROM {table}")
        if target.shared:
            new.run(f"ANALYZE {', '.join(counts)}")
        return counts

    return source.transact(
        lambda old: target.transact(lambda new: copy_tables(old, new), write=True), write=False
    )


def back_up(location: str, target: Path) -> None:
    """Writes an SQLite file, whichever kind the database is."""
    if path := sqlite_path(location):
        sqlite.check_header(path)
        sqlite.copy_file(path, target)
        return
    with (
        closing(open_database(location, timeouts=False)) as source,
        TemporaryDirectory(dir=target.parent) as folder,
    ):
        with closing(sqlite.Sqlite(Path(folder, target.name), source.clock)) as file:
            copy(source, file)
        file.path.replace(target)
