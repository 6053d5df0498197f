from datetime import date, timedelta

import pytest

from tests.support.client import Client, ok
from tests.support.scenes import refusal, today


def daily(player, day=None):
    return player.post("/api/games", json={"mode": "daily", "date": day or today()})


def challenge(player, game):
    return player.post("/api/games", json={"mode": "challenge", "of": game["id"]})


def test_everyone_gets_one_game_on_the_days_seed(ann, bob):
    game = ok(daily(ann), 201)
    assert ok(daily(ann, f" {game['date']} "))["id"] == game["id"]
    assert ok(daily(bob, game["date"]), 201)["state"] == game["state"]


@pytest.mark.parametrize("day", ["2020-01-01", "2999-01-01", "2030-02-30", "20300101", "soon"])
def test_a_day_that_it_is_nowhere_is_refused(ann, day):
    assert "date" in ok(daily(ann, day), 422)["detail"]


def test_an_open_daily_is_hidden_until_you_have_finished_yours(ann, bob, nobody):
    game = ann.end(ann.played_game(2, "daily", date=today())["id"])
    rerun = ok(challenge(ann, game), 201)
    own = ok(daily(bob, game["date"]), 201)
    for hidden in (game, rerun):
        path = f"/api/games/{hidden['id']}"
        for stranger in (bob, nobody):
            for response in (
                stranger.get(path),
                stranger.get(f"{path}/replay"),
                stranger.post(f"{path}/review"),
            ):
                assert (*refusal(response), response.json()["date"]) == (403, "daily_hidden", game["date"])
            assert stranger.raw_socket(f"{path}/ws").close_code() == 4403
        assert refusal(challenge(bob, hidden)) == (409, "daily_unfinished")
    assert refusal(challenge(bob, own)) == (409, "daily_unfinished")
    bob.end(own["id"])
    assert bob.game(game["id"])["seq"] == 2
    assert ok(challenge(bob, rerun), 201)["state"] == own["state"]


def test_a_closed_day_is_open_to_all_and_its_ranked_tries_are_over(start_server, database):
    server = start_server(database=database)
    ann, bob = Client(server.url).sign_up(), Client(server.url).sign_up()
    game = ann.played_game(1, "daily", date=today())
    days_ago = [(date.fromisoformat(game["date"]) + timedelta(4 - days)).isoformat() for days in range(6)]
    server.clock.advance(4 * 86400)

    assert (bob.game(game["id"])["ended"], ann.game(game["id"])["state"]["over"]) == ("time", True)
    assert ok(challenge(bob, game), 201)["ends_at"] is None
    streaks = [ok(ann.get("/api/today", params={"date": day}))["streak"] for day in days_ago]
    assert streaks == [0, 0, 0, 1, 1, 0]
