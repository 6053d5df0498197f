"""A mistake in SQL is a bug, and only an outage is refused politely."""

import asyncio
import sqlite3
from contextlib import closing

import psycopg
import pytest

from pharaohs_tomb.common.refusals import Conflict, Unavailable
from pharaohs_tomb.db.opening import open_database
from tests.support.client import Client
from tests.support.server import Server


def test_a_mistake_in_sql_is_raised_as_it_is(opened):
    def run(way, sql):
        return asyncio.run(way(lambda tx: tx.run(sql)))

    run(opened.write, "CREATE TABLE notes (key INTEGER PRIMARY KEY, text TEXT NOT NULL)")
    run(opened.write, "INSERT INTO notes VALUES (1, 'first')")
    for way, sql in [
        (opened.read, "SELECT nonsense FROM notes"),
        (opened.read, "DELETE FROM notes"),
        (opened.write, "UPDATE nowhere SET text = ''"),
        (opened.write, "INSERT INTO notes VALUES (2, NULL)"),
    ]:
        with pytest.raises((sqlite3.Error, psycopg.Error)):
            run(way, sql)
    with pytest.raises(Conflict):
        run(opened.write, "INSERT INTO notes VALUES (1, 'second')")


def test_a_renamed_column_is_a_500_with_its_cause_in_the_log(tmp_path):
    with Server(tmp_path / "tomb.db") as server:
        player = Client(server.url).sign_up()
        with closing(sqlite3.connect(server.database)) as other:
            other.execute("ALTER TABLE players RENAME COLUMN name TO renamed")
        assert player.get("/api/me").status_code == 500
    assert "Traceback" in server.log() and "no such column" in server.log()


def test_an_outage_that_only_reads_meet_is_logged_once_with_its_cause(postgres, caplog):
    def hang_up(tx):
        tx.rows("SELECT pg_terminate_backend(pg_backend_pid())")

    async def scenario(database):
        for _ in range(2):
            with pytest.raises(Unavailable):
                await database.read(hang_up)
        assert await database.read(lambda tx: tx.value("SELECT 1")) == 1

    with closing(open_database(postgres.new_database())) as database, caplog.at_level("INFO"):
        asyncio.run(scenario(database))
    began, ended = caplog.messages
    assert began.startswith("The database is unavailable, so reads are refused: ") and "connection" in began
    assert ended == "The database works again."
