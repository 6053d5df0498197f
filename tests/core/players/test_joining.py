"""Merging two players loses nothing that was played, and rewrites no result."""

import pytest

from tests.support.client import ok
from tests.support.rows import older_tomb
from tests.support.scenes import (
    circle_of,
    finish,
    finished_race,
    game_in,
    link,
    lobby,
    new_code,
    started_race,
    today,
)
from tests.support.waiting import wait_until


def daily_of(player):
    day = ok(player.get("/api/today", params={"date": today()}))
    return {"game": day["game"], "streak": day["streak"]}


def own_rows(player):
    board = ok(player.get("/api/scores", params={"mode": "daily", "date": today()}))
    return [row["game"] for row in board["scores"] if row["you"]]


def preview(device, player):
    return ok(device.post("/api/devices/preview", json={"code": new_code(player)}))


def test_a_chosen_name_outlasts_a_made_up_one(ann, bob, visitor):
    nameless, another = (visitor() for _ in range(2))
    for device in (nameless, another):
        ok(device.post("/api/players", json={"language": "ru"}), 201)
    for device, player, name in [(ann, nameless, "Ann"), (another, bob, "Bob"), (ann, bob, "Bob")]:
        assert preview(device, player)["merged"]["name"] == link(device, player)["name"] == name
        assert ok(player.get("/api/me"))["name"] == name


def test_a_preview_counts_all_that_a_player_without_a_game_has(ann, bob, nobody):
    def own():
        current = preview(nobody, ann)["current"]
        return [current[field] for field in ("named", "games", "circles", "duels", "races")]

    ok(nobody.post("/api/visits", json={"race": lobby(bob)["id"]}))
    assert own() == [False, 0, 0, 0, 0]
    circle_of(bob, nobody), lobby(nobody), nobody.new_game("duel")
    ok(nobody.patch("/api/me", json={"name": "Cy"}))
    assert own() == [True, 0, 1, 1, 1]


@pytest.mark.parametrize("series", ["long", "short"])
def test_a_preview_says_which_daily_would_be_set_aside(site, series):
    ann, bob = site.person("Ann"), site.person("Bob")
    older_tomb(site.database, day := "2027-03-01")
    stray = bob.played_game(1, "daily", date=day, series=series)
    finished = ann.end(ann.played_game(4, "daily", date=day, series=series)["id"])
    foreseen = preview(bob, ann)["merged"]["set_aside"]
    assert foreseen == [
        {"date": day, "series": series, "game": finished["id"], "score": finished["state"]["score"]}
        | {"kept_game": stray["id"], "kept_score": stray["state"]["score"], "kept_over": False}
    ]
    assert ann.game(finished["id"])["counts_instead"] is None
    assert link(bob, ann)["set_aside"] == foreseen
    assert ann.game(finished["id"])["counts_instead"] == stray["id"]


@pytest.mark.parametrize("laptop_signs_in", [True, False])
def test_an_untouched_daily_never_wins(ann, bob, laptop_signs_in):
    laptop, phone = ann, bob
    untouched = laptop.new_game("daily", date=today())
    played = phone.end(phone.played_game(3, "daily", date=today())["id"])
    answer = link(laptop, phone) if laptop_signs_in else link(phone, laptop)

    assert answer["set_aside"] == []
    assert laptop.game(untouched["id"])["counts_instead"] == played["id"]
    assert daily_of(laptop) == {"game": played["id"], "streak": 1}
    assert own_rows(laptop) == [played["id"]]
    lists = ok(laptop.get("/api/me/games"))
    assert ([row["id"] for row in lists["best_dailies"]], lists["unfinished"]) == ([played["id"]], [])
    assert ok(laptop.post("/api/games", json={"mode": "daily", "date": today()}))["id"] == played["id"]


def test_the_daily_first_moved_in_counts_and_the_other_is_listed(ann, bob):
    opened_first = ann.new_game("daily", date=today())
    counts = bob.played_game(1, "daily", date=today())
    with ann.socket(opened_first["id"]) as socket:
        score = socket.play(5)[-1]["status"]["score"]
    with bob.socket(counts["id"]) as socket:
        kept_score = socket.play(1)[-1]["status"]["score"]

    assert link(bob, ann)["set_aside"] == [
        {"date": today(), "series": "short", "game": opened_first["id"], "score": score}
        | {"kept_game": counts["id"], "kept_score": kept_score, "kept_over": False}
    ]
    assert (daily_of(ann)["game"], own_rows(ann)) == (counts["id"], [counts["id"]])
    assert [row["id"] for row in ok(ann.get("/api/me/games"))["set_aside"]] == [opened_first["id"]]
    other = ann.game(opened_first["id"])
    assert (other["set_aside"], other["ranked"], other["seq"]) == (True, False, 5)
    assert ok(ann.get("/api/week", params={"date": today()}))["own"]["total"] == kept_score


def test_a_daily_ended_by_hand_counts_as_played(ann, bob):
    given_up = ann.end(ann.new_game("daily", date=today())["id"])
    bob.played_game(3, "daily", date=today())
    link(ann, bob)
    assert (daily_of(bob), own_rows(bob)) == ({"game": given_up["id"], "streak": 1}, [])
    assert ok(bob.get("/api/week", params={"date": today()}))["own"] is None


def test_a_finished_result_stays_as_it_was(any_server, ann, bob, visitor):
    cy, elsewhere = visitor().sign_up("Cy"), visitor().sign_up("Di")
    before = finished_race(any_server, ann, bob, cy, moves=(1, 4, 2))
    link(bob, ann)
    link(cy, elsewhere)
    assert ok(ann.get(f"/api/races/{before['id']}")) | {"now": 0} == before | {"now": 0}
    path = f"/api/races/{before['id']}"
    with ann.raw_socket(f"{path}/ws") as socket, elsewhere.raw_socket(f"{path}/ws"):
        assert socket.receive()["yours"] == [ann.id, bob.id]
        wait_until(lambda: all(racer["present"] for racer in ok(ann.get(path))["players"]))
        again = ok(bob.post(f"{path}/rematch"))
    assert [player["name"] for player in again["players"]] == ["Ann", "Di"]


def test_both_seats_of_a_running_race_stay(any_server, ann, bob):
    race = started_race(any_server, ann, bob, seconds=900)
    link(bob, ann)
    result = finish(any_server, race, {ann: 1, bob: 3})
    assert [(seat["name"], seat["place"]) for seat in result["players"]] == [("Ann", 2), ("Bob", 1)]
    assert ann.game(game_in(race, bob))["player"]["id"] == ann.id
