import shutil
import sqlite3
from contextlib import closing

import psycopg
import pytest

from pharaohs_tomb.core import tables as stored_tables
from pharaohs_tomb.core.games import moves
from pharaohs_tomb.db import migrations as schema
from pharaohs_tomb.db.database import CannotOpen
from pharaohs_tomb.db.opening import open_database
from tests.support.rows import add_game, first_move
from tests.support.storage import query, transact

CURRENT = len(schema.MIGRATIONS)


def add_table(tx, dialect):
    tx.run("CREATE TABLE later AS SELECT id FROM games")


def upgrade(database, monkeypatch, *migrations):
    """Opens the database as a later release would."""
    with monkeypatch.context() as later_release:
        later_release.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, *migrations])
        return query(database, "SELECT id FROM later")


def test_a_migration_runs_once_and_this_release_then_refuses_the_database(database, monkeypatch):
    game = transact(database, add_game)
    for _ in range(2):
        assert upgrade(database, monkeypatch, add_table) == [(game.id,)]
    with pytest.raises(CannotOpen, match="newer"):
        open_database(database)


def test_a_failed_migration_changes_nothing(database, monkeypatch):
    game = transact(database, add_game)
    with pytest.raises(CannotOpen):
        upgrade(database, monkeypatch, add_table, lambda tx, dialect: tx.run("DROP TABLE nowhere"))
    assert (
        query(database, "SELECT id FROM games") == upgrade(database, monkeypatch, add_table) == [(game.id,)]
    )


def test_the_copy_made_before_an_upgrade_rolls_it_back(tmp_path, monkeypatch):
    file = tmp_path / "tomb.db"
    game = transact(file, add_game)
    assert list(tmp_path.iterdir()) == [file]
    upgrade(file, monkeypatch, add_table)
    upgraded = file.read_bytes()
    with pytest.raises(CannotOpen):
        open_database(str(file))
    assert file.read_bytes() == upgraded

    shutil.copy(tmp_path / f"tomb.db.format-{CURRENT}", file)
    assert query(file, "SELECT id FROM games") == [(game.id,)]


def test_a_file_that_is_not_ours_is_refused_untouched(tmp_path):
    (tmp_path / "notes.txt").write_text("Dear diary")
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE players (name)")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    for file in before:
        with pytest.raises(CannotOpen, match="not a Pharaoh's Tomb database"):
            open_database(str(file))
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_another_programs_postgres_database_is_refused_untouched(postgres):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("CREATE TABLE invoices (total INTEGER)")
        with pytest.raises(CannotOpen, match="another program"):
            open_database(url)
        tables = connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").fetchall()
    assert tables == [("invoices",)]


def rebuild_games(tx, dialect):
    definitions = tx.value("SELECT sql FROM sqlite_master WHERE name = 'games'").partition("(")[2][:-1]
    dialect.rebuild(tx, "games", f"{definitions}, added TEXT")


def test_rebuilding_games_keeps_their_moves_indexes_triggers_and_used_keys(tmp_path, monkeypatch):
    file = tmp_path / "tomb.db"
    game, deleted = transact(file, add_game), transact(file, add_game)
    transact(
        file,
        lambda tx: (moves.add_all(tx, [first_move(game)]), stored_tables.delete_player(tx, deleted.player)),
    )
    extras = "SELECT name FROM sqlite_master WHERE type <> 'table' ORDER BY name"
    before = query(file, extras)

    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, rebuild_games])
    assert query(file, "SELECT id, added, moves.seq FROM games JOIN moves ON game = key") == [
        (game.id, None, 1)
    ]
    assert query(file, extras) == before
    assert transact(file, add_game).key > deleted.key
    transact(file, lambda tx: stored_tables.delete_player(tx, game.player))
    assert query(file, "SELECT * FROM moves") == []


def test_a_migration_that_orphans_rows_is_undone(tmp_path, monkeypatch):
    game = transact(file := tmp_path / "tomb.db", add_game)
    with pytest.raises(CannotOpen, match="would break its table seats"):
        upgrade(file, monkeypatch, lambda tx, dialect: tx.run("DELETE FROM players"))
    assert query(file, "SELECT id FROM players") == [(game.player.id,)]
