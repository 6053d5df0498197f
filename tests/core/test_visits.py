"""A page's opening call, and the game in hand."""

import pytest

from tests.support.client import ok
from tests.support.scenes import game_in, link, lobby, refusal, started_race, today


def visit(client, **body):
    return ok(client.post("/api/visits", json=body))


def in_hand(player):
    return ok(player.get("/api/session"))["in_hand"]


def test_one_call_makes_a_player_and_a_game_and_a_repeat_makes_neither(nobody):
    first = visit(nobody, language="ru")
    assert not first["player"]["name"].isascii() and first["game"]["mode"] == "classic"
    again = visit(nobody)
    assert (again["player"], again["game"]["id"]) == (first["player"], first["game"]["id"])
    daily = {"game": {"mode": "daily", "date": today()}}
    assert visit(nobody, **daily)["game"]["id"] == visit(nobody, **daily)["game"]["id"] == in_hand(nobody)


def test_a_lobby_is_joined_and_a_running_race_makes_no_player(any_server, ann, visitor):
    race = lobby(ann)
    arrived = visit(visitor(), race=race["id"])
    assert [seat["id"] for seat in arrived["race"]["players"]] == [ann.id, arrived["player"]["id"]]
    ok(ann.post(f"/api/races/{race['id']}/start"))
    late = visit(latecomer := visitor(), race=race["id"])
    assert (late["player"], late["race"]["phase"], len(latecomer.cookies)) == (None, "running", 0)


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"race": "nothing"}, 404),
        ({"game": {"mode": "daily", "date": "2020-01-01"}}, 422),
        ({"race": "", "game": {"mode": "classic"}}, 422),
    ],
)
def test_a_refused_visit_leaves_no_player(nobody, body, status):
    assert (refusal(nobody.post("/api/visits", json=body))[0], len(nobody.cookies)) == (status, 0)


def test_the_game_in_hand_is_the_one_last_opened_or_moved_in(any_server, ann, bob):
    classic, daily = ann.played_game(1), ann.played_game(1, "daily", date=today())
    assert in_hand(ann) == daily["id"]
    assert ann.post(f"/api/games/{classic['id']}/take-up").status_code == 204
    assert refusal(bob.post(f"/api/games/{classic['id']}/take-up")) == (403, None)
    assert in_hand(ann) == classic["id"]
    with ann.socket(daily["id"]) as socket:
        socket.play(1)
    assert in_hand(ann) == daily["id"]
    race = started_race(any_server, ann, seconds=900)
    assert in_hand(ann) == game_in(race, ann)
    any_server.clock.reach(race["ends_at"])
    assert in_hand(ann) == classic["id"]


def test_after_linking_the_played_game_is_in_hand_and_not_the_empty_one(ann, nobody):
    played = ann.played_game(2, "practice")
    visit(nobody)
    link(nobody, ann)
    assert visit(nobody)["game"]["id"] == played["id"]
    assert [row["id"] for row in ok(ann.get("/api/me/games"))["unfinished"]] == [played["id"]]


def test_a_challenge_knows_ones_attempt_and_what_to_try_next(ann, bob):
    target = ann.played_game(6, "relaxed")
    attempt = bob.played_game(1, "challenge", of=target["id"])
    assert (bob.game(target["id"])["attempt"], attempt["to_beat_final"]) == (attempt["id"], False)
    ann.end(target["id"])
    lost = bob.end(attempt["id"])
    assert (lost["offers"]["again"], lost["to_beat_final"]) == (
        {"mode": "challenge", "of": target["id"]},
        True,
    )
    assert bob.game(target["id"])["attempt"] is None
    won = bob.played_game(9, **lost["offers"]["again"])
    assert won["offers"]["again"]["of"] == won["id"]


def test_a_spectator_who_asks_is_told_whether_the_player_is_there(ann, nobody):
    game = ann.new_game()["id"]
    with nobody.raw_socket(f"/api/games/{game}/ws") as watching:
        assert watching.receive()["type"] == "snapshot"
        told = [watching.receive()]
        with ann.socket(game):
            told.append(watching.receive())
        told.append(watching.receive())
    assert told == [{"type": "presence", "playing": playing} for playing in (False, True, False)]


@pytest.mark.parametrize(
    "end", [".", ")", "),", "/.", "!%22", "%E2%80%A6", "%C2%BB", "%20", "*", "_", "%F0%9F%98%80"]
)
def test_a_link_opens_with_the_end_of_a_sentence_stuck_to_it(ann, end):
    game = ann.new_game("relaxed")["id"]
    for path in (f"/g/{game}", f"/g/{game}/replay", "/daily", "/"):
        assert ann.get(path + end).status_code == 200, path
