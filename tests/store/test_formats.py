"""A database of every released format opens whole, on either database."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from pharaohs_tomb.common import days
from pharaohs_tomb.db import copying
from pharaohs_tomb.db.migrations import MIGRATIONS
from tests.store.record_format import FORMATS
from tests.support.client import Client, ok
from tests.support.scenes import noon
from tests.support.server import run_command

# What an answer says of stored data. Its other fields may change from one version to the next.
FACTS = {
    *("id", "name", "mode", "date", "seq", "ended", "winner", "player", "to_beat", "bots", "strength"),
    *("state", "board", "level", "score", "cleared", "pocket", "free", "key", "warp", "diagonals", "over"),
    *("players", "place", "game", "games", "scores", "rank", "standings", "tally", "wins", "points"),
    *("circles", "members", "rows", "total", "won"),
}


def assert_keeps(recorded, answer, path):
    """A replay is kept in every field that it had, and any other answer in its facts."""
    if isinstance(recorded, dict):
        for name in recorded if "/replay" in path else FACTS & recorded.keys():
            assert_keeps(recorded[name], answer[name], f"{path} {name}")
    elif isinstance(recorded, list):
        assert len(answer) == len(recorded), path
        for pair in zip(recorded, answer, strict=True):
            assert_keeps(*pair, path)
    else:
        assert answer == recorded, path


def assert_days_show(ann, dailies):
    """Each daily is in the calendar, the streak, its week's table and its player's best."""
    lists = ok(ann.get("/api/me/games"))
    for daily in dailies:
        when, score = (
            {"date": daily["date"], "series": daily.get("series") or "long"},
            daily["state"]["score"],
        )
        today = ok(ann.get("/api/today", params=when))
        assert (today["game"], today["streak"], today["place"]) == (daily["id"], 1, 1)
        assert [day["game"] for day in ok(ann.get("/api/calendar", params=when))["days"]] == [daily["id"]]
        assert ok(ann.get("/api/week", params=when))["own"]["total"] == score
        best = lists["best" if when["series"] == "long" else "best_dailies"]
        assert (daily["id"], score) in [(row["id"], row["score"]) for row in best]
        for circle in ok(ann.get("/api/me/circles"))["circles"]:
            after = {"date": days.added(daily["date"], 14)}
            winners = ok(ann.get(f"/api/circles/{circle['id']}", params=after))["winners"]
            assert (when["series"], ["Ann"], True) in [
                (won["series"], won["names"], won["settled"]) for won in winners
            ]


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
    dailies = [answer for answer in recorded["answers"].values() if answer.get("mode") == "daily"]
    server.clock.set(max(server.clock.now(), noon(days.added(dailies[0]["date"], 14))))
    for path, answer in recorded["answers"].items():
        if path == "/api/me/history":  # it once listed untouched games too
            answer["games"] = [game for game in answer["games"] if game["seq"]]
        # Up to format 3, a day's leaderboard was the long tomb's unless it said otherwise.
        series = "&series=long" * (version <= 3 and "mode=daily" in path and "series" not in path)
        assert_keeps(answer, ok(ann.get(path + series)), path)
    assert_days_show(ann, dailies)
    with ann.socket(recorded["unfinished"], cookie) as socket:
        assert len(socket.play(3)) == 3
    newcomer = Client(server.url).sign_up()
    assert newcomer.played_game(1)["seq"] == 1
    assert newcomer.post("/api/races", json={"seconds": 10}).status_code == 201
