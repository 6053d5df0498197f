"""The oldest version of each dependency that pyproject.toml allows, installed and played on."""

import logging
import re
import shutil
import subprocess
import sys
from datetime import date, timedelta
from itertools import chain

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from pharaohs_tomb.core.mode import MODES
from tests.hosting.support.checkout import PROJECT, ROOT, run
from tests.support.chat import Chat
from tests.support.client import Client, ok
from tests.support.duels import play_turn, started_duel
from tests.support.scenes import circle_of, lobby, today
from tests.support.server import Server
from tests.support.waiting import wait_until
from tests.support.world import MovableClock


def floors():
    project = PROJECT["project"]
    for wanted in chain(project["dependencies"], *project["optional-dependencies"].values()):
        requirement = Requirement(wanted)
        bounds = {bound.operator: bound.version for bound in requirement.specifier}
        assert ">=" in bounds, f"{wanted} needs a floor"
        requirement.specifier = SpecifierSet(f"=={bounds['>=']}")
        yield str(requirement)


def python_of_their_time():
    """The floors have no wheels for a later one."""
    for python in filter(None, [sys.executable, shutil.which("python3.11"), shutil.which("python3.12")]):
        probe = [python, "-c", "import sys; assert sys.version_info < (3, 13)"]
        if subprocess.run(probe, capture_output=True).returncode == 0:
            return python
    pytest.skip("neither Python 3.11 nor 3.12 is installed")


@pytest.mark.timeout(600)
def test_the_floors_serve_every_feature(tmp_path, postgres, caplog, monkeypatch):
    # Or each process below would compile the packages that it imports again.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    run(python_of_their_time(), "-m", "venv", "--without-pip", home := tmp_path / "venv")
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path, cwd=ROOT)
    pip = [sys.executable, "-m", "pip", "--python", home / "bin/python", "install"]
    wheels = "--only-binary=:all:", "--no-binary=http-ece"  # it is pure Python, and has no wheel
    run(*pip, "--no-compile", *wheels, *floors(), *tmp_path.glob("*.whl"))

    command, database = [home / "bin/pharaohs-tomb"], postgres.new_database()
    world = [home / "bin/python", "-m", "tests.support.world", tmp_path / "clock"]
    in_the_tests_world = {"command": world, "env": {"PYTHONPATH": str(ROOT)}}
    MovableClock(tmp_path / "clock")
    flags = ("--ping-interval", 0.05, "--metrics-port", 0, "--backup-dir", tmp_path / "backups")
    with Server(database, *flags, "--invite-only", **in_the_tests_world) as server, Chat() as chat:
        link = run(*command, "invitation", "--database", database).strip()
        player, friend = (
            Client(server.url, params={"invite": link}).sign_up(name) for name in ("Анна 🐪", "Bob")
        )
        game = player.new_game("practice", seed="short", position={"level": 60})["id"]
        with caplog.at_level(logging.DEBUG, "websockets.client"), player.socket(game) as socket:
            assert socket.play(1)
            wait_until(lambda: "< PING" in caplog.text)
        player.end(game)
        assert "Game over" in run(
            *command, "bot", link.replace("/?", f"/g/{game}?"), "--pace=0", "--strength=easy"
        )
        assert ok(player.post("/api/qr", json={"text": link}))["rows"]
        assert ok(player.post(f"/api/games/{game}/review"))
        assert ok(player.post("/api/visits"))["game"]
        assert player.post("/api/games", json={"mode": "chess"}).status_code == 422

        circle = circle_of(player, friend)["id"]
        race = lobby(player, friend)["id"]
        with player.raw_socket(f"/api/races/{race}/ws") as socket:
            assert socket.receive()["race"]["id"] == race
        puzzle = ok(player.get("/api/puzzles/daily", params={"date": today()}))["puzzles"][0]["id"]
        games = [game, *a_game_of_each_mode(player, friend, puzzle)]
        for kind, thing in [*(("g", each) for each in games), ("r", race), ("c", circle), ("p", puzzle)]:
            # Russian has Babel write plurals, numbers and dates.
            assert "og:image" in friend.get(f"/{kind}/{thing}", params={"lang": "ru"}).text
            picture = friend.get(f"/preview/{kind}/{thing}.png", params={"lang": "ru"})
            assert picture.content.startswith(b"\x89PNG"), (kind, thing)
        read_every_route(player, game_id=game, race_id=race, circle_id=circle, puzzle_id=puzzle)

        Server(database, "--public-url", "https://tomb.example", command=command).start().stop()
        options = ["--language=ru", "--timezone=Europe/Berlin", "--database", database]
        run(*command, "announce", circle, chat.address, *options)
        assert "Family" in chat.next_post()
        metrics = re.search(r"Metrics are at (\S+)", server.log())[1]
        assert "tomb_moves_total" in Client(metrics).get(metrics).text
        wait_until(lambda: "Backed up" in server.log(), 60)
    assert "Traceback" not in server.log(), server.log()


def a_game_of_each_mode(player, friend, puzzle):
    """A new mode fails here until it is listed. A race's games come from its lobby."""
    classic = friend.end(friend.played_game(1)["id"])["id"]
    earlier = (date.fromisoformat(today()) - timedelta(2)).isoformat()
    bodies = [
        *({"mode": mode} for mode in ("classic", "relaxed", "sprint")),
        {"mode": "daily", "date": today()},
        {"mode": "archive", "date": earlier},
        {"mode": "challenge", "of": classic},
        {"mode": "puzzle", "puzzle": puzzle},
    ]
    assert {body["mode"] for body in bodies} | {"practice", "race", "duel"} == set(MODES)
    duel = started_duel(player, friend)
    assert play_turn(player, duel)
    yield from (duel["id"], player.new_game("duel")["id"])
    for body in bodies:
        game = player.new_game(**body)["id"]
        with player.socket(game) as socket:
            assert socket.play(1)
        yield game
        if body["mode"] == "daily":
            player.end(game)
            yield game


def read_every_route(player, **ids):
    query = {"mode": "daily", "date": today(), "month": today()[:7], "series": "short"}
    # Trying a bonus needs a position that has one.
    for path, methods in ok(player.get("/api/openapi.json"))["paths"].items():
        if "get" in methods and not path.endswith("/placement"):
            answer = player.get(path.format(**ids), params=query)
            assert answer.status_code == 200, (path, answer.text)
