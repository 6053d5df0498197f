"""Behind a real PgBouncer."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from pharaohs_tomb.db.database import CannotOpen
from pharaohs_tomb.db.opening import open_database
from tests.hosting.support.proxies import listening
from tests.support.client import Client
from tests.support.postgres import PASSWORD, free_port
from tests.support.programs import require


@contextmanager
def pooled(postgres, *settings):
    port = free_port()
    with tempfile.TemporaryDirectory() as name:
        (folder := Path(name)).chmod(0o755)
        (folder / "users").write_text(f'"tomb" "{PASSWORD}"')
        lines = [
            *("[databases]", f"* = host=127.0.0.1 port={postgres.port}", "[pgbouncer]", *settings),
            *("listen_addr = 127.0.0.1", f"listen_port = {port}", "unix_socket_dir ="),
            *("auth_type = scram-sha-256", f"auth_file = {folder}/users"),
        ]
        (folder / "ini").write_text("\n".join(lines))
        user = ["--user=nobody"] if os.geteuid() == 0 else []
        with listening([require("pgbouncer"), *user, folder / "ini"], port):
            yield postgres.new_database().replace(f":{postgres.port}/", f":{port}/")


@pytest.mark.parametrize("in_turn", [0, 1])
def test_transaction_mode_is_refused_by_name(postgres, in_turn):
    with pooled(postgres, "pool_mode = transaction", f"server_round_robin = {in_turn}") as url:
        for _ in range(2):
            with pytest.raises(CannotOpen, match="pooler in transaction mode"):
                open_database(url)


def test_session_mode_serves(postgres, start_server):
    with pooled(postgres, "pool_mode = session") as url:
        server = start_server(database=f"{url}?pgbouncer=true")
        assert Client(server.url).sign_up().played_game(2)["seq"] == 2
        server.stop()
