"""Going to a new stored format and back, and what keeps a running server safe meanwhile."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import psycopg
import pytest

from pharaohs_tomb.db.migrations import MIGRATIONS
from tests.store.record_format import FORMATS
from tests.support.client import Client
from tests.support.server import environment, only_error, run_command

CURRENT = len(MIGRATIONS)
# This release with one more format, in which a table is renamed and another has a new column.
NEXT_RELEASE = [
    sys.executable,
    "-c",
    """from pharaohs_tomb import cli
from pharaohs_tomb.db.migrations import MIGRATIONS
script = "ALTER TABLE locked_names RENAME TO barred_names; ALTER TABLE players ADD COLUMN motto TEXT"
MIGRATIONS.append(lambda tx, dialect: dialect.run(tx, script))
cli.main()""",
]


def connect(database):
    """Without the game's code, which would upgrade it."""
    if "://" in str(database):
        return closing(psycopg.connect(database, autocommit=True))
    return closing(sqlite3.connect(database, isolation_level=None))


def format_of(database):
    sql = "SELECT version FROM pharaohs_tomb_format" if "://" in str(database) else "PRAGMA user_version"
    with connect(database) as connection:
        return connection.execute(sql).fetchone()[0]


def test_going_forward_and_back_again(start_server, database, tmp_path):
    def newer(*args):
        command = [*NEXT_RELEASE, "--database", database, "--backup-dir", tmp_path, "--port", "0", *args]
        return subprocess.run(command, capture_output=True, text=True, env=environment(), timeout=120)

    server, backup = start_server(database=database), tmp_path / "before.db"
    ann = Client(server.url).sign_up("Ann")
    game = ann.played_game(2)
    assert "older server is still using it" in only_error(newer("players"))
    newer("backup", backup).check_returncode()
    assert format_of(database) == format_of(backup) == CURRENT
    assert Client(server.url).sign_up().played_game(1)["seq"] == 1

    server.stop()
    assert "2 players" in newer("players").stdout
    assert format_of(database) == CURRENT + 1
    assert "written by a newer" in only_error(run_command("--port", 0, "--database", database))

    newer("restore", backup).check_returncode()
    server.start()
    with ann.socket(game["id"]) as socket:
        assert socket.snapshot["state"] == game["state"] and socket.play(1)


def rows_in(file):
    with closing(sqlite3.connect(f"file:{file}?immutable=1", uri=True)) as opened:
        names = opened.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        rows = {name: set(opened.execute(f"SELECT * FROM {name}")) for (name,) in names}
    # Format 1 left rows of zero in `tallies`.
    rows["tallies"] = {row for row in rows["tallies"] if row[-1]}
    return rows | {"site": {row[0] for row in rows["site"]}, "sqlite_sequence": None}


# All that each release's server shows of itself on PostgreSQL.
RELEASED = {1: "LISTEN pharaohs_tomb", 2: f"SELECT pg_advisory_lock_shared({int.from_bytes(b'TOMB use')})"}


@pytest.mark.parametrize("version", RELEASED)
def test_postgresql_keeps_a_released_format(version, postgres, tmp_path):
    def run(*args):
        return run_command("--database", url, "--backup-dir", tmp_path, *args)

    url, sample, backup = postgres.new_database(), FORMATS / f"{version}.db", tmp_path / "backup.db"
    run("restore", sample).check_returncode()
    with connect(url) as released_server:
        released_server.execute(RELEASED[version])
        assert "older server is still using it" in only_error(run("--port", 0))
        assert "Stop it first" in only_error(run("restore", sample))
        run("backup", backup).check_returncode()
    assert format_of(url) == format_of(backup) == version
    assert rows_in(backup) == rows_in(sample)


def test_a_server_stops_when_its_format_changes(start_server, database):
    server = start_server(database=database)
    with connect(database) as meddler:
        shared = "://" in database
        meddler.execute(
            f"{'UPDATE pharaohs_tomb_format SET version' if shared else 'PRAGMA user_version'} = 99"
        )
    assert server.process.wait(30) == 1
    assert f"upgraded or restored: its format changed from {CURRENT} to 99" in server.log().splitlines()[-1]


def test_a_database_without_the_games_tables_has_no_backup(postgres, tmp_path):
    (empty := tmp_path / "empty.db").touch()
    for database in (empty, url := postgres.new_database()):
        refused = run_command("backup", tmp_path / "backup.db", "--database", database)
        assert "none of the game's tables" in only_error(refused)
    with connect(url) as connection:
        assert not connection.execute("SELECT 1 FROM pg_tables WHERE schemaname = 'public'").fetchall()
    assert list(tmp_path.iterdir()) == [empty] and not empty.read_bytes()
