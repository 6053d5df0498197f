import contextlib
import sqlite3
from dataclasses import dataclass

import psycopg
import pytest

from tests.support.client import Client
from tests.support.server import Server

# /healthz writes noise to the first, and heartbeats on PostgreSQL move the rest.
RESTLESS = ("site", "servers", "followers", "tallies", "tally_changes")


@dataclass
class Site:
    """A server with a player and games, so that fuzzed requests get past "not found"."""

    server: Server
    player: Client
    games: list
    connection: sqlite3.Connection | psycopg.Connection

    def new_lobby(self):
        return self.player.post("/api/races", json={"seconds": 900}).json()["id"]

    def rows(self):
        """Everything in the database, but for what changes by itself."""
        if isinstance(self.connection, sqlite3.Connection):
            tables = "SELECT name FROM sqlite_master WHERE type = 'table'"
        else:
            tables = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
        names = [name for (name,) in self.connection.execute(tables).fetchall() if name not in RESTLESS]
        return {name: set(self.connection.execute(f"SELECT * FROM {name}").fetchall()) for name in names}


def connect(database):
    if str(database).startswith("postgresql://"):
        return psycopg.connect(database, autocommit=True)
    return sqlite3.connect(database)


@pytest.fixture
def site(start_server, database):
    server = start_server(database=database)
    with Client(server.url) as player, contextlib.closing(connect(database)) as connection:
        player.sign_up()
        games = [player.played_game(2, mode)["id"] for mode in ("classic", "relaxed")]
        player.end(games[0])
        yield Site(server, player, games, connection)
