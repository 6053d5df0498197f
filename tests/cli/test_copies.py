import gzip
import re
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.store.record_format import FORMATS
from tests.support.client import Client, ok
from tests.support.server import COMMAND, only_error, run_command
from tests.support.storage import query
from tests.support.waiting import wait_until


def test_a_backup_made_during_play_restores_to_a_consistent_game(any_server, start_server, tmp_path):
    ann = Client(any_server.url).sign_up()
    game, file, backed_up = ann.played_game(3, "relaxed"), tmp_path / "my backup.db", threading.Event()

    def play_on():
        with ann.socket(game["id"]) as socket:
            while not backed_up.is_set():
                socket.play(1)

    with ThreadPoolExecutor() as pool:
        playing = pool.submit(play_on)
        done = run_command("backup", file, "--database", any_server.database)
        backed_up.set()
        playing.result()
    assert done.returncode == 0, done.stderr
    assert list(tmp_path.iterdir()) == [file]

    restored = Client(start_server(database=file).url, ann.token)
    saved = restored.game(game["id"])
    path = f"/api/games/{game['id']}/replay?from={saved['seq']}"
    assert saved["seq"] >= 3
    assert saved["state"] == ok(restored.get(path))["start"] == ok(ann.get(path))["start"]
    with restored.socket(game["id"]) as socket:
        assert socket.play(1)


def test_a_backup_overwrites_nothing_and_needs_a_database(server, tmp_path):
    assert "already exists" in only_error(
        run_command("--database", server.database, "backup", server.database)
    )
    assert "no folder" in only_error(
        run_command("backup", tmp_path / "a" / "b.db", "--database", server.database)
    )
    typo = {"PHARAOHS_TOMB_DATABASE": str(tmp_path / "typo.db")}
    assert "no database" in only_error(run_command("backup", tmp_path / "b.db", env=typo))
    assert list(tmp_path.iterdir()) == []


def test_a_copy_goes_only_into_an_unused_database(server, postgres_server):
    Client(postgres_server.url).sign_up()
    before = query(postgres_server.database, "SELECT id FROM site")
    assert "already has" in only_error(
        run_command("--database", server.database, "copy-to", postgres_server.database)
    )
    assert query(postgres_server.database, "SELECT id FROM site") == before


def names_in(database):
    return [name for (name,) in query(database, "SELECT name FROM players ORDER BY key")]


def test_a_restore_waits_for_the_server_to_end_and_can_be_undone(start_server, database, tmp_path):
    def restore(file, **options):
        return run_command("restore", file, "--database", database, "--backup-dir", tmp_path, **options)

    server, file = start_server(database=database), tmp_path / "monday.db"
    ann = Client(server.url).sign_up("Ann")
    game = ann.played_game(2)
    file.write_bytes(subprocess.check_output([*COMMAND, "backup", "-", "--database", database]))
    Client(server.url).sign_up("Bob").played_game(1)
    run_command("private", "on", "--database", database).check_returncode()
    assert "Stop it first" in only_error(restore(file))

    # This leaves Bob in a write-ahead log, which must go aside with its own file.
    server.kill()
    with file.open("rb") as piped:
        said = restore("-", stdin=piped).stdout
    aside = re.search(r"is now in (.+)\. Restoring", said)[1]
    assert "The site is private" in said
    server.start()
    assert Client(server.url).get("/api/site").status_code == 401
    run_command("private", "off", "--database", database).check_returncode()
    wait_until(lambda: Client(server.url).get("/api/site").is_success)
    assert names_in(database) == ["Ann"]
    assert ann.game(game["id"])["state"] == game["state"]
    assert [entry["name"] for entry in ok(ann.get("/api/scores?mode=classic"))["scores"]] == ["Ann"]
    assert Client(server.url).sign_up("Cleo").played_game(1)["seq"] == 1
    server.stop()
    restore(aside).check_returncode()
    assert names_in(database) == ["Ann", "Bob"]


def test_the_first_format_restores_over_a_ruin_and_a_bad_backup_changes_nothing(database, tmp_path):
    whole, is_file = (FORMATS / "1.db").read_bytes(), "://" not in database
    if is_file:
        for ruin in (whole[:100] + bytes(len(whole) - 100), b"ruined"):
            Path(database).write_bytes(ruin)
            for command in (["--port", 0], ["backup", tmp_path / "ruin.db"]):
                assert "run: pharaohs-tomb restore" in only_error(
                    run_command("--database", database, *command)
                )
    (file := tmp_path / "backup.db").write_bytes(whole)
    run_command("restore", file, "--database", database).check_returncode()
    assert file.read_bytes() == whole
    # The version that wrote it can open it still.
    assert not is_file or Path(database).read_bytes()[60:64] == whole[60:64]

    middle = len(whole) // 4096 * 2048
    for content, cause in [
        (b"", "empty"),
        (b"name,score\n", "not a Pharaoh's Tomb database"),
        (whole[:middle], "cannot be used"),
        (whole[:middle] + bytes(8192) + whole[middle + 8192 :], "cannot be used"),
    ][: None if is_file else 1]:
        file.write_bytes(content)
        assert cause in only_error(run_command("restore", file, "--database", database))
    assert "is a folder" in only_error(run_command("restore", FORMATS / "1.db", "--database", tmp_path))
    assert names_in(database) == ["Боб 🐪", "Ann"]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_private_site_stays_so_through_restores_of_an_old_format(version, database, tmp_path):
    def run(*args):
        return run_command("--database", database, "--backup-dir", tmp_path, *args).stdout

    run("private", "on")
    for _ in range(2):
        assert run("restore", FORMATS / f"{version}.db").endswith("The site is private.\n")
    said = run("private")
    assert "The site is private. This link" in said
    assert "://" in database or f"from format {version}" in said
    run("private", "off")
    assert run("restore", FORMATS / f"{version}.db").endswith("The site is open to everyone.\n")


def test_a_name_that_ends_in_gz_is_compressed(server, tmp_path):
    def restore():
        return run_command("restore", file, "--database", tmp_path / "restored.db")

    Client(server.url).sign_up("Packed")
    run_command("backup", file := tmp_path / "monday.db.gz", "--database", server.database).check_returncode()
    packed = file.read_bytes()
    assert gzip.decompress(packed).startswith(b"SQLite format 3")
    restore().check_returncode()
    for damaged in (packed[:-99], packed[:99] + bytes(99) + packed[198:], gzip.decompress(packed)):
        file.write_bytes(damaged)
        assert "Cannot unpack" in only_error(restore())
    file.write_bytes(gzip.compress(b"A letter"))
    assert f"{file} is not a Pharaoh's Tomb database" in only_error(restore())
    assert "Packed" in names_in(tmp_path / "restored.db")
    assert sorted(each.name for each in tmp_path.iterdir()) == ["monday.db.gz", "restored.db"]
