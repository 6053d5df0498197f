"""Whole copies of a database: backups, and the move from one kind to the other."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from . import site, sqlite
from .database import CannotOpen, Database, Tx
from .opening import open_database, sqlite_path

_ROWS_AT_ONCE = 1000
# In an order in which every reference points back. Triggers fill `tallies`, and `watchers` is short-lived.
_TABLES = (
    "players",
    "tokens",
    "device_codes",
    "races",
    "tombs",
    "games",
    "moves",
    "checkpoints",
    "reviews",
    "seats",
    "bests",
)
_KEYED = {"players", "races", "tombs", "games", "seats"}


def copy(source: Database, target: Database) -> dict[str, int]:
    """Copies one moment of `source` into an unused database, all or nothing. Gives each table's rows."""

    def copy_tables(old: Tx, new: Tx) -> dict[str, int]:
        if new.row("SELECT 1 FROM players LIMIT 1") or new.row("SELECT 1 FROM tombs LIMIT 1"):
            raise CannotOpen("The target database already has players or games. Copy into an empty one.")
        # Cookies are named after the site's id.
        new.run("UPDATE site SET id = ?", site.site_id(old))
        counts = dict.fromkeys(_TABLES, 0)
        for table in _TABLES:
            order = "ORDER BY key" if table in _KEYED else ""
            for rows in old.chunks(f"SELECT * FROM {table} {order}", _ROWS_AT_ONCE):
                counts[table] += new.run_with_values(f"INSERT INTO {table} {{values}}", rows)
            if target.shared and table in _KEYED:
                new.run(f"SELECT setval(pg_get_serial_sequence('{table}', 'key'), MAX(key)) FROM {table}")
        if target.shared:
            new.run(f"ANALYZE {', '.join(_TABLES)}")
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
        with closing(sqlite.Sqlite(Path(folder, target.name))) as file:
            copy(source, file)
        file.path.replace(target)
