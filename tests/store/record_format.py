"""Adds a database of the current format to formats/, with answers whose facts it must always keep.

Run it once for each new format: python -m tests.store.record_format
"""

import json
import tempfile
from pathlib import Path

from pharaohs_tomb.db.migrations import MIGRATIONS
from tests.support.client import Client, ok
from tests.support.duels import finished_duel
from tests.support.scenes import circle_of, game_in, started_race, today
from tests.support.server import Server, run_command
from tests.support.waiting import wait_until

FORMATS = Path(__file__).parent / "formats"
# Fields that follow from the time of asking.
PASSING = ("now", "present", "challenge_block", "open", "settled")


def lasting(value):
    if isinstance(value, dict):
        return {name: lasting(field) for name, field in value.items() if name not in PASSING}
    return [lasting(item) for item in value] if isinstance(value, list) else value


def record(server):
    browser, bob = Client(server.url), Client(server.url).sign_up("Боб 🐪")
    ann = Client(server.url, ok(browser.post("/api/players", json={"name": "Ann"}), 201)["token"])
    ann.id = ok(ann.get("/api/me"))["id"]
    classic = ann.end(ann.played_game(6)["id"])["id"]
    long = ann.played_game(205, "relaxed")["id"]
    practice = ann.new_game(
        "practice", position={"level": 5, "pocket": {"free": 9, "key": True, "warp": True}}
    )
    with ann.socket(practice["id"]) as socket:
        for intent in (
            {"type": "warp"},
            *({"type": "place", "bonus": bonus, "at": 9} for bonus in ("free", "key")),
        ):
            socket.act(intent)
    challenge = bob.played_game(3, "challenge", of=classic)["id"]
    race = started_race(server, ann, bob)
    with bob.socket(game_in(race, bob)) as socket:
        socket.play(2)
    server.clock.reach(race["ends_at"])
    ok(ann.post(f"/api/games/{classic}/review"))
    daily = ann.played_game(40, "daily", date=today())
    wait_until(lambda: ann.game(daily["id"])["bots"])
    circle = circle_of(ann, bob)["id"]
    duel = finished_duel(ann, bob)
    puzzle = ann.played_game(1, "puzzle", puzzle=ok(ann.get("/api/puzzles"))["puzzles"][0]["id"])["id"]

    games = [classic, daily["id"], practice["id"], challenge, game_in(race, bob), duel["id"], puzzle]
    paths = [
        *(f"/api/games/{game}{part}" for game in games for part in ("", "/replay")),
        *(f"/api/games/{long}{part}" for part in ("", "/replay?from=198", "/replay?from=203")),
        *(f"/api/games/{classic}/standings", f"/api/races/{race['id']}", "/api/me"),
        *("/api/scores?mode=classic", f"/api/scores?mode=daily&date={daily['date']}"),
        *("/api/me/history", "/api/me/circles"),
        f"/api/circles/{circle}/week?date={daily['date']}",
    ]
    answers = {path: lasting(ok(ann.get(path))) for path in paths}
    return {"cookies": dict(browser.cookies), "unfinished": long, "answers": answers}


if __name__ == "__main__":
    target = FORMATS / f"{len(MIGRATIONS)}.db"
    target.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "tomb.db")) as running:
        recorded = record(running)
        run_command("backup", target, "--database", running.database).check_returncode()
    target.with_suffix(".json").write_text(json.dumps(recorded, ensure_ascii=False) + "\n", encoding="utf-8")
