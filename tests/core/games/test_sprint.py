import pytest

from tests.support.client import ok
from tests.support.scenes import refusal


def test_its_clock_waits_for_the_first_move_and_survives_a_restart(site):
    ann, bob = site.person("Ann"), site.person("Bob")
    game = ann.new_game("sprint")
    pocket = game["state"]["pocket"]
    assert (game["state"]["level"], game["relaxed"], game["seconds"], game["ends_at"]) == (4, True, 120, None)
    assert pocket["free"] is not None and pocket["key"] and pocket["warp"]
    site.clock.advance(3600)
    with site.clock.stopped(), ann.socket(game["id"]) as socket:
        score = socket.play(3)[-1]["status"]["score"]
        ends_at = ann.game(game["id"])["ends_at"]
        assert ends_at == pytest.approx(site.clock.now() + 120, abs=0.01)
        challenge = {"mode": "challenge", "of": game["id"]}
        assert refusal(bob.post("/api/games", json=challenge)) == (409, "sprint_unfinished")
        lists, session = ok(ann.get("/api/me/games")), ok(ann.get("/api/session"))
        assert ([row["id"] for row in lists["unfinished"]], lists["best"]) == ([game["id"]], [])
        assert session["in_hand"] == game["id"]
        site.restart()
        with ann.socket(game["id"]) as again:
            site.clock.reach(ends_at)
            assert again.receive()["state"]["over"]

    rerun = bob.played_game(5, **challenge)
    assert (round(rerun["ends_at"] - rerun["starts_at"]), rerun["to_beat"]["score"]) == (120, score)
    assert [(row["name"], row["score"]) for row in ok(bob.get("/api/scores?mode=sprint"))["scores"]] == [
        ("Ann", score)
    ]
    assert ok(bob.get("/api/scores?mode=classic"))["scores"] == []
    assert ok(ann.get("/api/scores?mode=sprint"))["best"] == {"game": game["id"], "score": score}
    assert ok(ann.get("/api/scores?mode=classic"))["best"] is None


def test_a_socket_that_saw_the_first_move_hears_the_deadline(any_server, ann):
    with ann.socket(ann.new_game("sprint")["id"]) as socket:
        socket.play(1)
        any_server.clock.advance(120)
        assert socket.receive()["state"]["over"]
