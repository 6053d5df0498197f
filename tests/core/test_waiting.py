"""The list of what is waiting for a player, and the socket that says when it has changed."""

from pharaohs_tomb.features.puzzles import catalogue
from tests.support.client import ok
from tests.support.puzzles import solve
from tests.support.rows import older_tomb
from tests.support.scenes import circle_of, finish, link, lobby, noon, today

MONDAY = "2027-03-01"
CHANGED = {"type": "changed"}


def waiting(player, date=None):
    return ok(player.get("/api/waiting", params={"date": date or today()}))["waiting"]


def lines(player, date=None):
    """The kind and id of each item, less today's two, which are always there."""
    return [
        (item["kind"], item["id"])
        for item in waiting(player, date)
        if item["kind"] not in ("tomb", "puzzles")
    ]


def see(player, *ids, date=None):
    assert player.post("/api/waiting/seen", json={"date": date or today(), "ids": ids}).status_code == 204


def hear_until(socket, player, expected):
    """Reads the list only when the socket says to, as a page does."""
    socket.receive_until(lambda message: message == CHANGED and lines(player) == expected)


def test_todays_tomb_and_puzzles_are_always_there(ann, nobody):
    assert waiting(nobody) == [
        {"kind": "tomb", "id": None, "progress": "new", "score": 0},
        {"kind": "puzzles", "solved": 0, "total": 3},
    ]
    assert nobody.raw_socket("/api/waiting/ws").close_code() == 4401

    solve(ann, catalogue.of_day(today())[0])
    daily = ann.played_game(2, "daily", date=today(), series="short")
    assert waiting(ann) == [
        {"kind": "tomb", "id": daily["id"], "progress": "playing", "score": daily["state"]["score"]},
        {"kind": "puzzles", "solved": 1, "total": 3},
    ]


def test_unfinished_games_wait_and_results_wait_until_they_are_seen(any_server, ann, bob, visitor):
    beaten = ann.end(ann.played_game(1)["id"])["id"]
    bob.played_game(4, "challenge", of=beaten)
    classic, sprint = (ann.played_game(1, mode) for mode in ("classic", "sprint"))
    ann.new_game("relaxed")
    assert lines(ann) == [("beaten", beaten), ("unfinished", sprint["id"]), ("unfinished", classic["id"])]

    any_server.clock.reach(sprint["ends_at"])
    see(bob, sprint["id"], beaten)
    merged = visitor().sign_up("Ann again")
    link(ann, merged)
    assert lines(merged) == [("result", sprint["id"]), ("beaten", beaten), ("unfinished", classic["id"])]
    see(merged, sprint["id"], beaten, classic["id"], "nothing")
    assert lines(merged) == [("unfinished", classic["id"])]
    merged.end(classic["id"])
    assert lines(merged) == []


def test_a_try_from_a_review_is_neither_in_hand_nor_unfinished(ann):
    classic = ann.played_game(1)["id"]
    trial = ann.played_game(1, "practice", trial=True)["id"]
    assert ann.post(f"/api/games/{trial}/take-up").status_code == 204
    assert ok(ann.get("/api/session"))["in_hand"] == classic
    assert lines(ann) == [("unfinished", classic)]
    assert [game["id"] for game in ok(ann.get("/api/me/games"))["unfinished"]] == [classic]


def test_a_visit_with_a_date_leaves_another_days_untouched_tomb(site):
    ann = site.person("Ann")
    daily = ann.new_game("daily", date=MONDAY)["id"]

    def resumed(**body):
        return ok(ann.post("/api/visits", json=body))["game"]

    assert [resumed(date=MONDAY)["id"], resumed()["id"]] == [daily, daily]
    assert resumed(date="2027-03-02")["date"] == "2027-03-02"
    with ann.socket(daily) as socket:
        socket.play(1)
    ann.post(f"/api/games/{daily}/take-up")
    assert resumed(date="2027-03-02")["id"] == daily


def test_a_circle_hears_of_a_lobby_and_its_racers_of_the_start_and_the_next_round(
    any_server, ann, bob, visitor
):
    cat, stranger = visitor().sign_up("Cat"), visitor().sign_up("Stranger")
    circle_of(ann, bob)
    with bob.raw_socket("/api/waiting/ws") as bobs, cat.raw_socket("/api/waiting/ws") as cats:
        race = lobby(ann, cat)["id"]
        hear_until(bobs, bob, [])
        with ann.raw_socket(f"/api/races/{race}/ws"):
            hear_until(bobs, bob, [("race", race)])
            assert waiting(bob)[0].items() >= {"name": "Ann", "phase": "lobby", "round": 1}.items()
            assert (lines(ann), lines(stranger)) == ([], [])
        hear_until(bobs, bob, [])

        with ann.raw_socket(f"/api/races/{race}/ws"):
            hear_until(bobs, bob, [("race", race)])
            started = ok(ann.post(f"/api/races/{race}/start"))
            hear_until(bobs, bob, [])
            assert waiting(cat)[0].items() >= {"phase": "running", "deadline": started["ends_at"]}.items()
        finish(any_server, started, {})
        assert lines(cat) == [("race_result", race)]
        see(cat, race)

        rematch = ok(ann.post(f"/api/races/{race}/rematch"))["id"]
        hear_until(cats, cat, [("race", rematch)])
        ok(cat.post(f"/api/races/{rematch}/join"))
        ok(ann.delete(f"/api/races/{rematch}/players/{cat.id}?bar=true"))
        hear_until(cats, cat, [])


def test_last_weeks_winner_waits_until_seen_and_again_the_next_week(site):
    ann, bob = site.person("Ann"), site.person("Bob")
    circle = circle_of(ann, bob)["id"]
    for played, monday in (("2027-03-02", "2027-03-08"), ("2027-03-09", "2027-03-15")):
        site.clock.set(noon(played))
        ann.end(ann.played_game(2, "daily", date=played, series="short")["id"])
        site.clock.set(noon(monday) - 3600)
        week = {"kind": "week", "id": circle, "name": "Family", "winners": ["Ann"]}
        assert waiting(ann, monday)[0] == {**week, "you": True, "settled": False}
        see(ann, circle, date="2099-01-01")
        site.clock.set(noon(monday))
        assert waiting(bob, monday)[0] == {**week, "you": False, "settled": True}
        assert waiting(ann, monday)[0] == {**week, "you": True, "settled": True}
        see(ann, circle, date=monday)
        assert lines(ann, monday) == []


def test_a_duel_waits_as_a_call_out_a_turn_a_result_and_a_rematch(ann, bob):
    circle_of(ann, bob)
    with ann.raw_socket("/api/waiting/ws") as anns, bob.raw_socket("/api/waiting/ws") as bobs:
        hear_until(bobs, bob, [])
        duel = ann.new_game("duel", rival=bob.id)["id"]
        hear_until(bobs, bob, [("call_out", duel)])
        hear_until(anns, ann, [("unfinished", duel)])
        ok(bob.post(f"/api/games/{duel}/join"))
        hear_until(bobs, bob, [("turn", duel)])
        with bob.socket(duel) as socket:
            while socket.status["turn"]["seat"] == 0:
                socket.play(1)
        hear_until(anns, ann, [("turn", duel)])
        assert (waiting(ann)[0]["rival"], lines(bob)) == ("Bob", [("unfinished", duel)])

        bob.end(duel)
        hear_until(anns, ann, [("result", duel)])
        rematch = bob.post(f"/api/games/{duel}/rematch").json()["id"]
        see(ann, duel)
        hear_until(anns, ann, [("rematch", rematch)])
        ann.end(rematch)
        hear_until(bobs, bob, [("result", rematch), ("result", duel)])


def test_an_unfinished_long_daily_waits_beside_the_short_one_of_the_same_day(site):
    ann = site.person("Ann")
    older_tomb(site.database, MONDAY)
    long = ann.played_game(1, "daily", date=MONDAY, series="long")
    assert lines(ann, MONDAY) == [("unfinished", long["id"])]


def test_a_page_hears_when_a_call_out_comes_by_merging_or_goes_with_its_maker(ann, bob, visitor):
    twin = visitor().sign_up("Ann again")
    circle_of(bob, twin)
    duel = bob.new_game("duel", rival=ok(twin.get("/api/me"))["id"])["id"]
    with ann.raw_socket("/api/waiting/ws") as socket:
        hear_until(socket, ann, [])
        link(twin, ann)
        hear_until(socket, ann, [("call_out", duel)])
        assert bob.delete("/api/me").status_code == 204
        hear_until(socket, ann, [])
