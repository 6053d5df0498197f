"""What is deleted leaves the SQLite file, on a build that does not overwrite by default, such as conda's."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from tests.store.record_format import FORMATS
from tests.support.chat import SECRET, Chat
from tests.support.client import Client
from tests.support.scenes import circle_of
from tests.support.server import environment, run_command
from tests.support.waiting import wait_until

LAX_BUILD = """import sqlite3
from pharaohs_tomb import cli
connect = sqlite3.connect
def laxly(*args, **options):
    (connection := connect(*args, **options)).execute("PRAGMA secure_delete = OFF")
    return connection
sqlite3.connect = laxly
cli.main()"""


def is_stored(database, text):
    return any(text.encode() in Path(f"{database}{suffix}").read_bytes() for suffix in ("", "-wal"))


def test_deleted_names_are_overwritten_while_the_server_runs(start_server, tmp_path):
    shutil.copy(FORMATS / "3.db", database := tmp_path / "tomb.db")
    with closing(sqlite3.connect(database)) as old:
        old.executescript("""PRAGMA secure_delete = OFF;
            INSERT INTO locked_names VALUES ('Long gone' || hex(zeroblob(50000)));
            DELETE FROM locked_names""")
    assert b"Long gone" in database.read_bytes()
    server = start_server(database=database, command=[sys.executable, "-c", LAX_BUILD])
    leaver, removed, _ = (Client(server.url).sign_up(name) for name in ("Leaves Now", "Is Removed", "Stays"))
    assert is_stored(database, "Leaves Now") and not is_stored(database, "Long gone")

    leaver.delete("/api/me").raise_for_status()
    wait_until(lambda: not is_stored(database, "Leaves Now"))
    run_command("remove-player", removed.id, "--database", database).check_returncode()
    wait_until(lambda: not is_stored(database, "Is Removed"))
    assert is_stored(database, "Stays")


def test_a_removed_chats_secret_is_overwritten(start_server):
    def announce(*args):
        command = [sys.executable, "-c", LAX_BUILD, "announce", circle, *args, "--database", server.database]
        subprocess.run(command, check=True, capture_output=True, env=environment())

    server = start_server("--public-url", "https://tomb.example", command=[sys.executable, "-c", LAX_BUILD])
    circle = circle_of(Client(server.url).sign_up("Ann"))["id"]
    with Chat() as chat:
        announce(chat.address)
    assert is_stored(server.database, SECRET)
    announce("--remove")
    wait_until(lambda: not is_stored(server.database, SECRET))
