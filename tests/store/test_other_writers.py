"""Another process on the same SQLite file."""

import asyncio
import sqlite3
from contextlib import closing

from pharaohs_tomb.common.clock import Clock
from pharaohs_tomb.db import sqlite, sqlite_files
from tests.support.client import Client
from tests.support.rows import add_player
from tests.support.server import run_command


def test_the_event_loop_runs_on_while_a_move_waits_for_the_lock(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_files, "LOCK_WAIT_SECONDS", 60)

    async def scenario(database, other):
        other.execute("BEGIN IMMEDIATE")
        waiting = asyncio.create_task(database.write(add_player))
        assert await database.read(lambda tx: tx.value("SELECT COUNT(*) FROM players")) == 0
        assert not waiting.done()
        other.rollback()
        assert (await waiting).key == 1

    file = tmp_path / "tomb.db"
    with closing(sqlite.Sqlite(file, Clock())) as database, closing(sqlite3.connect(file)) as other:
        asyncio.run(scenario(database, other))


def test_open_sockets_hear_of_what_a_command_did(start_server):
    server = start_server()
    ann = Client(server.url).sign_up("Ann")
    with ann.socket(ann.new_game()["id"]) as socket:
        run_command("remove-player", "Ann", "--database", server.database).check_returncode()
        assert socket.close_code() == 4404
