"""The checks of scripts/test-image: python -m tests.image ENGINE [--stand-in]"""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.hosting.support.site import assert_serves_the_whole_game
from tests.image.engines import USER, Buildah, Engine
from tests.support.client import Client, ok
from tests.support.postgres import free_port
from tests.support.waiting import wait_until

# `docker stop` kills after this long.
STOP_SECONDS = 10


def passed(what):
    print(f"ok  {what}", flush=True)


def output_of(engine, *command):
    done = engine.inside(*command)
    assert done.returncode == 0, done
    return done.stdout


def started(engine, port, log, variables, *flags):
    process = engine.start(port, log, variables, *flags)
    wait_until(lambda: "Games are kept in" in log.read_text() or process.poll() is not None, 120)
    assert process.poll() is None, log.read_text()
    wait_until(lambda: engine.inside(*engine.health_check()).returncode == 0, 60, "a healthy container")
    return process


def stop(engine, process, log):
    engine.terminate()
    assert process.wait(STOP_SECONDS) == 0
    said = log.read_text()
    assert said.endswith("Stopped.\n"), said
    assert not any(fault in said for fault in ("Traceback", "backup failed", "is unknown")), said


def check(engine, folder):
    log, port = folder / "log", free_port()
    first = started(engine, port, log, [f"PORT={port}"])
    output_of(engine, "sh", "-c", f"printf 127.0.0.1:{free_port()} > /dev/shm/nobody")
    elsewhere = engine.inside("env", "PHARAOHS_TOMB_ADDRESS_FILE=/dev/shm/nobody", *engine.health_check())
    assert elsewhere.returncode and b"refused" in elsewhere.stderr, elsewhere
    passed("the health check passes on the platform's PORT, and fails where no server is")

    assert int(output_of(engine, "stat", "--format=%u", "/data/tomb.db")) == USER
    assert int(output_of(engine, "id", "-u")) == USER
    assert engine.inside("touch", "/opt/tomb/written").returncode != 0
    passed(f"it runs as user {USER}, who can't change the game")

    player = Client(f"http://127.0.0.1:{port}")
    assert_serves_the_whole_game(player)
    assert ok(player.get("/api/site"))["container"] is True
    output_of(engine, "python", "-c", "import apprise, psycopg, psycopg_pool")
    game = player.sign_up().played_game(1)
    assert player.get(f"/preview/g/{game['id']}.png").headers["Content-Type"] == "image/png"
    passed("every static file, both extras, a move and its preview")

    (backup := folder / "backup.db").write_bytes(output_of(engine, "pharaohs-tomb", "backup", "-"))
    with closing(sqlite3.connect(backup)) as copy:
        assert copy.execute("SELECT id, seq FROM games").fetchall() == [(game["id"], 1)]
    passed("a backup to standard output holds that move")

    wait_until(lambda: "Backed up to /data/backups/" in log.read_text(), 60)
    for refused, cure in (
        (engine.inside("pharaohs-tomb", "--database", "/tmp/tomb.db"), b"-v tomb:/tmp"),
        (engine.inside("env", "INVITE_ONLY=1", "pharaohs-tomb"), b"PHARAOHS_TOMB_INVITE_ONLY=1"),
    ):
        assert refused.returncode and cure in refused.stderr, refused
    passed("it backs up daily, and refuses to start with no volume or with a short name")

    with player.socket(game["id"]):
        stop(engine, first, log)
    passed("SIGTERM stops it cleanly, with a player connected")

    port = free_port()
    second = started(engine, port, log, [], "--port", str(port))
    with Client(f"http://127.0.0.1:{port}", player.token).socket(game["id"]) as socket:
        assert socket.snapshot["state"] == game["state"]
        assert socket.play(1)[0]["seq"] == 2
    stop(engine, second, log)
    passed("a second container, given a flag, goes on with the same game")


if __name__ == "__main__":
    program, *stand_in = sys.argv[1:]
    chosen = Buildah(bool(stand_in)) if program == "buildah" else Engine(program)
    with TemporaryDirectory() as scratch, chosen:
        how = chosen.build()
        check(chosen, Path(scratch))
    print(f"The image passed, built and run by {how}.")
