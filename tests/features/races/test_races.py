import pytest

from tests.support.client import Client, next_intent, ok
from tests.support.scenes import game_in, link, lobby, refusal, started_race
from tests.support.waiting import wait_until


def post(player, race, action):
    return player.post(f"/api/races/{race['id']}/{action}")


def show(player, race):
    return ok(player.get(f"/api/races/{race['id']}"))


def race_socket(player, race):
    return player.raw_socket(f"/api/races/{race['id']}/ws")


def until(socket, condition):
    return socket.receive_until(lambda message: "race" in message and condition(message["race"]))["race"]


def test_a_lobby_gathers_players_and_only_its_host_starts_it(ann, bob, visitor):
    race = lobby(ann, bob, bob, level=3)
    assert (race["phase"], race["host"], race["starts_at"], race["ends_at"]) == ("lobby", ann.id, None, None)
    assert [(player["id"], player["game"]) for player in race["players"]] == [(ann.id, None), (bob.id, None)]
    assert refusal(post(bob, race, "start")) == refusal(post(bob, race, "bots")) == (403, None)

    race = ok(post(ann, race, "start"))
    assert race["phase"] == "running"
    assert race["ends_at"] - 60 == pytest.approx(race["starts_at"], abs=0.01)
    assert 0 < race["starts_at"] - race["now"] <= 3
    first, second = (ann.game(player["game"]) for player in race["players"])
    assert first["state"] == second["state"]
    assert (first["mode"], first["race"], first["state"]["level"]) == ("race", race["id"], 3)
    assert refusal(post(ann, race, "start")) == (409, "race_started")
    assert refusal(post(visitor().sign_up(), race, "join")) == (409, "race_started")
    assert post(bob, race, "join").status_code == 200


@pytest.mark.parametrize("body", [{}, {"seconds": 9}, {"seconds": 901}, {"seconds": 60, "level": 0}])
def test_bad_settings_are_refused(ann, body):
    assert refusal(ann.post("/api/races", json=body)) == (422, None)


def test_sixteen_fill_a_race_and_a_seat_can_be_freed(ann, bob):
    race = lobby(ann)
    for _ in range(15):
        race = ok(post(ann, race, "bots"))
    assert refusal(post(bob, race, "join")) == refusal(post(ann, race, "bots")) == (409, "race_full")
    seat = f"/api/races/{race['id']}/players/{race['players'][1]['id']}"
    assert refusal(bob.delete(seat)) == (403, None)
    ok(ann.delete(seat))
    ok(post(bob, race, "join"))
    assert ok(ann.delete(f"/api/races/{race['id']}/players/{ann.id}"))["host"] == bob.id


def test_no_move_counts_before_the_start(any_server, ann):
    with any_server.clock.stopped(), ann.socket(game_in(ok(post(ann, lobby(ann), "start")), ann)) as socket:
        assert socket.act(next_intent(socket.status))["code"] == "not_started"


def test_the_clock_ends_every_game_with_a_snapshot(any_server, ann, nobody):
    race = started_race(any_server, ann, seconds=900)
    with ann.socket(game_in(race, ann)) as playing, nobody.socket(game_in(race, ann)) as watching:
        any_server.clock.reach(race["ends_at"])
        for socket in (playing, watching):
            assert not socket.status["over"] and socket.receive()["state"]["over"]
        assert playing.act({"type": "warp"})["code"] == "game_over"
    assert (show(ann, race)["phase"], ann.game(game_in(race, ann))["ended"]) == ("finished", "time")


def test_scores_and_boards_are_seen_live_and_ties_share_a_place(any_server, ann, bob, visitor, nobody):
    race = started_race(any_server, ann, bob, visitor().sign_up())
    with race_socket(nobody, race) as latecomer:
        assert latecomer.receive()["you"] is None
        for player in (ann, bob):
            with player.socket(game_in(race, player)) as socket:
                socket.play(3)
        state = bob.game(game_in(race, bob))["state"]
        any_server.clock.advance(1)
        seen = latecomer.receive_until(lambda message: message["players"][1]["score"] == state["score"])
    assert [player["place"] for player in seen["players"]] == [1, 1, 3]
    assert seen["players"][1]["board"] == state["board"]


def test_a_rematch_brings_those_who_are_there_along(any_server, ann, bob, visitor):
    race = started_race(any_server, ann, bob, seconds=20, level=2)
    assert refusal(post(bob, race, "rematch")) == (409, "race_unfinished")
    any_server.clock.reach(race["ends_at"])
    assert refusal(post(visitor().sign_up(), race, "rematch")) == (403, None)
    with race_socket(ann, race) as socket:
        until(socket, lambda race: race["players"][0]["present"])
        again = ok(post(bob, race, "rematch"))
        assert until(socket, lambda race: race["rematch"])["rematch"] == again["id"]
    assert ok(post(ann, race, "rematch"))["id"] == again["id"]
    assert (again["phase"], again["host"], again["seconds"], again["level"]) == ("lobby", bob.id, 20, 2)
    assert [player["id"] for player in again["players"]] == [ann.id, bob.id]


def test_a_host_who_left_hands_over_to_the_next_person_present(server):
    ann, absent, bob = (Client(server.url).sign_up() for _ in range(3))
    race = ok(post(ann, lobby(ann, absent), "bots"))
    ok(post(bob, race, "join"))
    with race_socket(bob, race) as socket:
        with race_socket(ann, race):
            last_seen = until(socket, lambda race: race["players"][0]["present"])["now"]
        assert until(socket, lambda race: not race["players"][0]["present"])["host"] == ann.id
        server.clock.advance(15)
        race = until(socket, lambda race: race["host"] != ann.id)
    assert race["host"] == bob.id
    assert race["now"] - last_seen >= 15


@pytest.mark.parametrize("meanwhile", ["nothing", "merged", "left", "removed", "started"])
def test_a_maker_who_comes_back_has_the_lobby_again(server, meanwhile):
    ann, bob, back = (Client(server.url).sign_up() for _ in range(3))
    race = lobby(ann, bob, back)
    with race_socket(bob, race) as socket:
        server.clock.advance(15)
        until(socket, lambda race: race["host"] == bob.id)
        if meanwhile == "merged":
            link(ann, back)
        else:
            back = ann
        if meanwhile in ("left", "removed"):
            ok((ann if meanwhile == "left" else bob).delete(f"/api/races/{race['id']}/players/{ann.id}"))
            ok(post(ann, race, "join"))
        if meanwhile == "started":
            ok(post(bob, race, "start"))
        with race_socket(back, race):
            race = until(socket, lambda race: sum(racer["present"] for racer in race["players"]) == 2)
    assert race["host"] == (back if meanwhile in ("nothing", "merged") else bob).id


def test_a_race_and_its_bot_go_on_after_a_crash(start_server, database):
    server = start_server(database=database)
    ann = Client(server.url).sign_up()
    race = ok(post(ann, ok(post(ann, lobby(ann), "bots")), "start"))
    server.kill()
    server.clock.reach(race["starts_at"])
    server.start()
    with ann.socket(game_in(race, ann)) as socket:
        assert socket.play(1)
    wait_until(lambda: server.clock.advance(0.2) or show(ann, race)["players"][1]["score"])
    assert show(ann, race)["players"][1]["bot"]
