"""Which reviews a real server works out. Its workers are held at a gate, and sign a list as they start."""

import os
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from select import select

from pharaohs_tomb.engine.review import ENGINE_VERSION
from pharaohs_tomb.features.reviews.queue import AT_ONCE, MOST_UNDER_WAY
from tests.support.client import Client, ok
from tests.support.programs import ROOT
from tests.support.storage import execute
from tests.support.waiting import wait_until

GATE = """
import pathlib, sys, time
here = pathlib.Path(__file__).parent
if "pharaohs_tomb.common.worker_process" in sys.orig_argv:
    with open(here / "started", "a") as started:
        started.write(".")
    while not (here / "open").exists():
        time.sleep(0.01)
"""
CRASH = """
import os, pathlib, sys
if "worker_process" in str(sys.orig_argv) and pathlib.Path(__file__).with_name("broken").exists():
    os._exit(9)
"""


def finished_game(player):
    game = player.new_game()["id"]
    player.end(game)
    return game


def test_the_queue_is_bounded_and_forgets_those_who_left(start_server, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(GATE)
    server = start_server(env={"PYTHONPATH": f"{ROOT}{os.pathsep}{tmp_path}"})
    with Client(server.url) as ann, ThreadPoolExecutor() as pool, ExitStack() as gate:
        gate.callback((tmp_path / "open").touch)
        ann.sign_up()
        wanted, *abandoned = [finished_game(ann) for _ in range(101)]
        with ExitStack() as connections:
            callers = []
            for game in abandoned:
                callers.append(
                    connections.enter_context(socket.create_connection(("127.0.0.1", server.port)))
                )
                callers[-1].sendall(f"POST /api/games/{game}/review HTTP/1.1\r\nHost: x\r\n\r\n".encode())
            wait_until(lambda: len(select(callers, [], [], 0)[0]) == 100 - MOST_UNDER_WAY)
            assert {caller.recv(12) for caller in select(callers, [], [], 0)[0]} == {b"HTTP/1.1 429"}
        ok(ann.get("/healthz"))  # by now the server has seen them leave

        review = pool.submit(ann.post, f"/api/games/{wanted}/review")
        gate.close()
        assert ok(review.result())["scores"] == [0]
    assert len((tmp_path / "started").read_text()) == AT_ONCE + 1


def test_a_review_by_an_older_engine_is_worked_out_again(any_server, ann):
    game = finished_game(ann)
    review = ok(ann.post(f"/api/games/{game}/review"))
    assert review["engine"] == ENGINE_VERSION

    own = "game = (SELECT key FROM games WHERE id = ?)"
    execute(any_server.database, f"UPDATE reviews SET engine = 1, review = ? WHERE {own}", b"{}", game)
    assert ok(ann.post(f"/api/games/{game}/review")) == review
    sql = f"UPDATE reviews SET engine = engine WHERE engine = {ENGINE_VERSION} AND {own}"
    assert execute(any_server.database, sql, game) == 1


def test_a_worker_that_crashes_is_not_blamed_on_the_database(start_server, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(CRASH)
    (tmp_path / "broken").touch()
    server = start_server(env={"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))})
    ann = Client(server.url).sign_up()
    game = f"/api/games/{finished_game(ann)}"
    assert ok(ann.post(f"{game}/review"), 500)["code"] == "review_failed"
    assert (
        "database"
        not in ok(ann.get(f"{game}/replay"), 500)["detail"]
        + server.log().partition("kept in")[2].partition("\n")[2]
    )
    (tmp_path / "broken").unlink()
    assert ok(ann.post(f"{game}/review"))["scores"] == [0]
    assert ok(ann.get(f"{game}/replay"))["diffs"] == []
