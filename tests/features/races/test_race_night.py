"""Rounds, their results, and the feed."""

from tests.support.client import ok
from tests.support.notices import items, see
from tests.support.scenes import finish, finished_race, game_in, lobby, refusal, started_race


def test_rounds_keep_a_tally_and_the_first_link_leads_to_the_latest(any_server, ann, bob):
    first = finished_race(any_server, ann, bob, moves=(3, 1))
    rounds = [first]
    for level, moves in ((2, {ann: 1, bob: 4}), (3, {bob: 1})):
        path = "/api/races/" + ok(ann.post(f"/api/races/{rounds[-1]['id']}/rematch"))["id"]
        ok(bob.post(f"{path}/join"))
        assert refusal(bob.patch(path, json={"level": level})) == (403, None)
        waiting = ok(ann.patch(path, json={"level": level}))
        assert (waiting["level"], waiting["seconds"], waiting["tally"]) == (level, 900, rounds[-1]["tally"])
        rounds.append(finish(any_server, ok(ann.post(f"{path}/start")), moves))
    assert refusal(ann.patch(path, json={"seconds": 30})) == (409, "race_started")

    points = [sum(race["players"][seat]["score"] for race in rounds) for seat in (0, 1)]
    tally = [(row["place"], row["name"], row["wins"], row["points"]) for row in rounds[-1]["tally"]]
    assert (rounds[-1]["round"], tally) == (3, [(1, "Bob", 2, points[1]), (2, "Ann", 1, points[0])])
    assert rounds[-1]["earlier"] == [first["id"], rounds[1]["id"]]
    opened_late = ok(bob.get(f"/api/races/{first['id']}"))
    assert (opened_late["current"], opened_late["tally"]) == (rounds[-1]["id"], first["tally"])


def test_a_deleted_winner_leaves_a_gap_in_the_places_the_tally_and_the_preview(any_server, ann, bob, visitor):
    cat = visitor().sign_up("Cat")
    first = finished_race(any_server, ann, bob, cat, moves=(4, 2, 1))
    path = "/api/races/" + ok(bob.post(f"/api/races/{first['id']}/rematch"))["id"]
    for player in (ann, cat):
        ok(player.post(f"{path}/join"))
    second = finish(any_server, ok(bob.post(f"{path}/start")), {ann: 3, cat: 3, bob: 1})
    assert ann.delete("/api/me").status_code == 204

    for before in (first, second):
        after = ok(bob.get(f"/api/races/{before['id']}"))
        assert after["gaps"] == [1]
        for rows in ("players", "tally"):
            assert after[rows] == [row for row in before[rows] if row["name"] != "Ann"]
    assert [(item["winners"], item["you"]) for item in items(cat, "race_result")] == [
        (["Cat", None], True),
        ([None], False),
    ]
    assert "Won by a former player" in bob.get(f"/r/{first['id']}?result").text
    assert bob.get(f"/preview/r/{first['id']}.png").headers["content-type"] == "image/png"


def test_a_race_that_ended_after_one_left_is_told_once(any_server, ann, bob):
    race = started_race(any_server, ann, bob, seconds=900)
    see(bob, race["id"])
    assert items(bob, "race_result") == []
    with ann.raw_socket(f"/api/races/{race['id']}/ws") as page:
        finish(any_server, race, {ann: 1})
        page.receive_until(lambda message: "race" in message and message["race"]["phase"] == "finished")
    assert items(ann, "race_result", "result", "unfinished") == []
    assert items(bob, "race_result", "result") == [
        {"kind": "race_result", "id": race["id"], "round": 1, "winners": ["Ann"], "you": False}
    ]
    see(bob, race["id"])
    assert items(bob, "race_result") == []


def test_a_rounds_call_goes_when_one_has_left_its_lobby(any_server, ann, bob):
    path = (
        "/api/races/" + ok(ann.post(f"/api/races/{finished_race(any_server, ann, bob)['id']}/rematch"))["id"]
    )

    def calls():
        return [(item["round"], item["joined"]) for item in items(bob, "race")]

    assert calls() == [(2, False)]
    for _ in range(2):
        ok(bob.post(f"{path}/join"))
        assert calls() == [(2, True)]
        ok(bob.delete(f"{path}/players/{bob.id}"))
        assert calls() == []


def test_a_rematch_seats_only_those_still_there(any_server, ann, bob, visitor):
    race = lobby(ann, visitor().sign_up("Gone"), bob, seconds=900)
    ok(ann.post(f"/api/races/{race['id']}/bots", json={"strength": "Easy"}))
    race = finish(any_server, ok(ann.post(f"/api/races/{race['id']}/start")), {})
    with bob.raw_socket(f"/api/races/{race['id']}/ws") as socket:
        socket.receive_until(lambda message: message["race"]["players"][2]["present"])
        again = ok(ann.post(f"/api/races/{race['id']}/rematch"))
    seated = [(seat["id"], seat["strength"]) for seat in again["players"]]
    assert seated == [(ann.id, None), (bob.id, None), (race["players"][3]["id"], "easy")]


def test_a_removal_can_bar_for_the_whole_night(any_server, ann, bob):
    path = f"/api/races/{lobby(ann, bob)['id']}"
    ok(ann.delete(f"{path}/players/{bob.id}"))
    ok(bob.post(f"{path}/join"))
    with bob.raw_socket(f"{path}/ws") as socket:
        ok(ann.delete(f"{path}/players/{bob.id}?bar=true"))
        socket.receive_until(lambda message: message["barred"])
    assert refusal(bob.post(f"{path}/join")) == (403, "barred")
    finish(any_server, ok(ann.post(f"{path}/start")), {})
    again = ok(ann.post(f"{path}/rematch"))
    assert len(ok(bob.post("/api/visits", json={"race": again["id"]}))["race"]["players"]) == 1

    path = f"/api/races/{again['id']}"
    roster = ok(ann.get(f"{path}/players"))
    assert [[each["id"] for each in roster[key]] for key in ("players", "barred")] == [[ann.id], [bob.id]]
    assert refusal(bob.get(f"{path}/players")) == refusal(bob.delete(f"{path}/bars/{bob.id}")) == (403, None)
    with bob.raw_socket(f"{path}/ws") as socket:
        assert socket.receive()["barred"]
        assert ann.delete(f"{path}/bars/{bob.id}").status_code == 204
        socket.receive_until(lambda message: not message["barred"])
    ok(bob.post(f"{path}/join"))
    assert refusal(bob.patch("/api/me", json={"name": "ann", "unless_taken": True})) == (409, "name_taken")


def test_the_feed_sends_progress_and_the_whole_race_only_when_more_has_changed(any_server, ann, bob, nobody):
    race = started_race(any_server, ann, bob, seconds=900)
    with nobody.raw_socket(f"/api/races/{race['id']}/ws") as feed:
        assert feed.receive()["race"]["phase"] == "running"
        for player in (ann, bob):
            with player.socket(game_in(race, player)) as socket:
                socket.play(1)
            any_server.clock.advance(1)
            progress = feed.receive()
        state = bob.game(game_in(race, bob))["state"]
        assert progress["type"] == "progress"
        assert progress["players"] == [
            {"id": ann.id, "score": state["score"], "level": 1, "place": 1},
            {"id": bob.id, "score": state["score"], "level": 1, "place": 1, "board": state["board"]},
        ]
        feed.send({"type": "ping"})
        assert feed.receive()["players"] == []
        any_server.clock.reach(race["ends_at"])
        assert feed.receive()["race"]["phase"] == "finished"
