"""A database of every released format opens whole, on either database."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from pharaohs_tomb.db import copying
from pharaohs_tomb.db.migrations import MIGRATIONS
from tests.store.record_format import FORMATS
from tests.support.client import Client, ok
from tests.support.server import run_command


def as_far_as(recorded, answer):
    """The answer without the fields that were added since."""
    if isinstance(recorded, dict) and isinstance(answer, dict):
        return {name: as_far_as(field, answer.get(name)) for name, field in recorded.items()}
    if isinstance(recorded, list) and isinstance(answer, list):
        return [as_far_as(*pair) for pair in zip(recorded, answer, strict=True)]
    return answer


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS)))
def test_postgresql_migrates_in_place(version, postgres, start_server, tmp_path):
    copying.restore(FORMATS / f"{version}.db", url := postgres.new_database(), tmp_path / "aside")
    assert_opens_whole(start_server(database=url), version)


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_old_cookies_links_and_replays_still_work(version, database, tmp_path, start_server):
    if database.startswith("postgresql://"):
        copied = run_command(
            "copy-to", database, "--database", shutil.copy(FORMATS / f"{version}.db", tmp_path)
        )
        with closing(sqlite3.connect(f"file:{FORMATS / f'{version}.db'}?immutable=1", uri=True)) as sample:
            counts = [
                len(sample.execute(f"SELECT 1 FROM {name}").fetchall())
                for name in ("players", "games", "moves")
            ]
        assert copied.stdout.splitlines()[-1] == "Copied {} players, {} games and {} moves.".format(*counts)
    else:
        shutil.copy(FORMATS / f"{version}.db", database)
    assert_opens_whole(start_server(database=database), version)


def assert_opens_whole(server, version):
    recorded = json.loads((FORMATS / f"{version}.json").read_text(encoding="utf-8"))
    cookie = {"Cookie": "; ".join(f"{name}={value}" for name, value in recorded["cookies"].items())}
    ann = Client(server.url, headers=cookie)
    for path, answer in recorded["answers"].items():
        assert as_far_as(answer, ok(ann.get(path))) == answer, path
    daily = next(answer for answer in recorded["answers"].values() if answer.get("mode") == "daily")
    assert ok(ann.get("/api/week", params={"date": daily["date"]}))["own"]["total"] == daily["state"]["score"]
    assert ok(ann.get("/api/me/daily", params={"date": daily["date"]})) == {"game": daily["id"], "streak": 1}
    with ann.socket(recorded["unfinished"], cookie) as socket:
        assert len(socket.play(3)) == 3
    newcomer = Client(server.url).sign_up()
    assert newcomer.played_game(1)["seq"] == 1
    assert newcomer.post("/api/races", json={"seconds": 10}).status_code == 201
