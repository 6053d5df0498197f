"""The servers under load, with the players that the load is made of."""

import secrets
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil

from pharaohs_tomb.common.ids import hash_of
from pharaohs_tomb.core.players import tokens
from tests.support.rows import add_game, add_player
from tests.support.server import COMMAND, Server
from tests.support.storage import transact

from .sockets import BaselineSocket, PlayerSocket


class Target:
    def __init__(self, servers):
        self.servers = servers

    def cpu_seconds(self):
        """User and system time, over all threads."""
        return sum(sum(psutil.Process(server.pid).cpu_times()[:2]) for server in self.servers)

    def bytes_written(self):
        return sum(psutil.Process(server.pid).io_counters().write_bytes for server in self.servers)

    def memory_bytes(self):
        return sum(psutil.Process(server.pid).memory_info().rss for server in self.servers)


class Baseline(Target):
    def sockets(self, count):
        return [BaselineSocket(self.servers[0].port, "/ws") for _ in range(count)]


def enrol(tx):
    """A new player, and their token."""
    player, token = add_player(tx), secrets.token_hex()
    tokens.add(tx, player, hash_of(token))
    return player, token


class Game(Target):
    def __init__(self, servers, direct_database):
        super().__init__(servers)
        self.database = servers[0].database
        self.direct_database = direct_database or self.database

    def port(self, turn=0):
        return self.servers[turn % len(self.servers)].port

    def sockets(self, count, mode="classic"):
        """New players, each with a new game, spread over the servers. Ranked games cost the most."""

        def socket(tx, turn):
            player, token = enrol(tx)
            game = add_game(tx, player, mode, seed=secrets.token_bytes(16))
            return PlayerSocket(self.port(turn), f"/api/games/{game.id}/ws", token)

        return transact(self.direct_database, lambda tx: [socket(tx, turn) for turn in range(count)])


@contextmanager
def baseline():
    with Server("none", command=[sys.executable, "-m", "tests.bench.baseline"]) as server:
        yield Baseline([server])


@contextmanager
def game(database=None, servers=1, *, limits=False, direct_database=None):
    """On a new SQLite file unless told. It is not in /tmp, which may be held in memory."""
    with ExitStack() as stack:
        if database is None:
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix=".bench-", dir=Path.cwd()))
            database = Path(folder, "tomb.db")
        yield Game(
            [stack.enter_context(Server(database, command=COMMAND, limits=limits)) for _ in range(servers)],
            direct_database,
        )
