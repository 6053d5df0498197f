import threading
from concurrent.futures import ThreadPoolExecutor

from tests.support.client import Client, ok
from tests.support.server import only_error, run_command
from tests.support.storage import query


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


def test_a_host_removes_a_name_and_a_player_while_the_server_runs(any_server):
    def run(*args):
        return run_command(*args, "--database", any_server.database)

    rude, twin = (Client(any_server.url).sign_up("Rude Word") for _ in range(2))
    game = rude.played_game(1)
    assert "2 players" in only_error(run("remove-name", " Rude Word "))
    assert "No player" in only_error(run("remove-player", "Nobody Atall"))

    assert run("remove-name", f"{any_server.url}/g/{game['id']}/replay").returncode == 0
    assert ok(rude.get("/api/me"))["name"] != "Rude Word"
    assert run("remove-player", "Rude Word").returncode == 0
    assert (twin.get("/api/me").status_code, rude.get("/api/me").status_code) == (401, 200)

    with rude.socket(game["id"]) as socket:
        assert run("remove-player", rude.id).returncode == 0
        if "://" not in any_server.database:  # SQLite can't tell the server, which finds out at the next move
            a, b = socket.status["swaps"][0]
            socket.send({"type": "swap", "seq": 1, "a": a, "b": b})
        assert socket.close_code() == 4404
    assert Client(any_server.url).get(f"/g/{game['id']}").status_code == 404
