"""The servers under load, with the players that the load is made of."""

import secrets
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil

from pharaohs_tomb.common.ids import hash_of
from pharaohs_tomb.store import devices
from tests.support.rows import add_game
from tests.support.server import COMMAND, Server
from tests.support.storage import transact

from .sockets import BaselineSocket, PlayerSocket


class Target:
    def __init__(self, servers):
        self.servers = servers

    def cpu_seconds(self):
        """User and system time, over all threads."""
        return sum(sum(psutil.Process(server.pid).cpu_times()[:2]) for server in self.servers)

    def memory_bytes(self):
        return sum(psutil.Process(server.pid).memory_info().rss for server in self.servers)


class Baseline(Target):
    def sockets(self, count):
        return [BaselineSocket(self.servers[0].port, "/ws") for _ in range(count)]


class Game(Target):
    @property
    def database(self):
        return self.servers[0].database

    def sockets(self, count, mode="classic"):
        """New players, each with a new game, spread over the servers. Ranked games cost the most."""

        def enrol(tx):
            game, token = add_game(tx, mode=mode, seed=secrets.token_bytes(16)), secrets.token_hex()
            devices.add(tx, game.player, hash_of(token))
            return game.id, token

        enrolled = transact(self.database, lambda tx: [enrol(tx) for _ in range(count)])
        return [
            PlayerSocket(self.servers[index % len(self.servers)].port, f"/api/games/{game}/ws", token)
            for index, (game, token) in enumerate(enrolled)
        ]


@contextmanager
def baseline():
    with Server("none", command=[sys.executable, "-m", "tests.bench.baseline"]) as server:
        yield Baseline([server])


@contextmanager
def game(database=None, servers=1):
    """On a new SQLite file unless told. It is not in /tmp, which may be held in memory."""
    with ExitStack() as stack:
        if database is None:
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix=".bench-", dir=Path.cwd()))
            database = Path(folder, "tomb.db")
        yield Game([stack.enter_context(Server(database, command=COMMAND)) for _ in range(servers)])
