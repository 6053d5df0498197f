"""Puzzles over HTTP and the socket, on both databases."""

from datetime import UTC, datetime

from pharaohs_tomb.features.puzzles import catalogue
from tests.support.client import Client, ok
from tests.support.puzzles import LESSONS, act_in, fail, shown, solution_of, solve, start
from tests.support.scenes import circle_of, refusal, today
from tests.support.server import run_command

ORDER = LESSONS["order"]
WRONG_SWAP = {"type": "swap", "a": 51, "b": 52}
CLEAN = {"outcome": "clean", "tries": 1, "helped": False}


def ask(player, game, aid):
    return player.post(f"/api/games/{game['id']}/{aid}")


def test_the_list_pages_through_every_puzzle(nobody):
    listed, query = [], ""
    while query is not None:
        page = ok(nobody.get(f"/api/puzzles{query}"))
        listed += page["puzzles"]
        query = page["next"] and f"?from={page['next']}"
    assert [entry["id"] for entry in listed] == [puzzle.id for puzzle in catalogue.in_order()]
    assert listed[4] == {"id": ORDER.id, "goal": "clear", "actions": 2}
    assert listed[6] == {"id": LESSONS["corner"].id, "goal": "combination", "size": 5, "actions": 1}


def test_a_puzzle_is_played_over_the_usual_socket_and_replays(ann, nobody):
    game = ann.new_game("puzzle", puzzle=f" https://tomb.example/p/{ORDER.id.upper()}?day=2030-01-01 ")
    assert (game["mode"], game["puzzle"], game["state"]["board"][0]) == ("puzzle", ORDER.id, "........")
    assert game["state"]["task"] == {"goal": "clear", "actions": 2, "solved": False}
    with ann.socket(game["id"]) as socket:
        assert socket.act({"type": "swap", "a": 56, "b": 57})["code"] == "empty_cell"
        diffs = [socket.act(solution_of(ORDER)[0])]
    # A new socket reads the stored state.
    with ann.socket(game["id"]) as socket:
        diffs.append(socket.act(solution_of(ORDER)[1]))
        assert socket.act(WRONG_SWAP)["code"] == "game_over"
    assert [event["refill"] for diff in diffs for event in diff["events"][1:]] == [[], [], []]
    over = nobody.game(game["id"])
    assert (over["ended"], over["state"]["board"], over["state"]["goal"]) == ("solved", ["." * 8] * 8, 9)
    assert ok(nobody.get(f"/api/games/{game['id']}/replay"))["diffs"] == diffs
    assert act_in(ann, start(ann, ORDER), [WRONG_SWAP])["ended"] == "failed"
    assert fail(ann, ORDER)["ended"] == "failed"


def test_tries_are_in_the_history_but_not_among_the_best_nor_at_the_bare_address(ann):
    classic = ann.played_game(1)
    solve(ann, ORDER)
    act_in(ann, start(ann, ORDER), solution_of(ORDER)[:1])
    lists, session = ok(ann.get("/api/me/games")), ok(ann.get("/api/session"))
    assert {game["id"] for game in lists["best"]} == {classic["id"]}
    assert session["in_hand"] == classic["id"]
    history, tried = ok(ann.get("/api/me/history"))["games"], {"id": ORDER.id, "number": 5}
    assert [row["puzzle"] for row in history] == [tried | {"solved": False}, tried | {"solved": True}, None]
    for row, page in zip(history, ("puzzle", "replay", "game"), strict=True):
        assert f'data-page="{page}"' in ann.get(f"/g/{row['id']}").text


def test_only_a_first_try_with_no_help_is_clean(visitor):
    def result_after(prelude):
        player = visitor().sign_up()
        prelude(player, start(player, ORDER))
        ok(ask(player, solve(player, ORDER), "solution"))
        fail(player, ORDER)
        return tuple(shown(player, ORDER)["result"].values())

    first = solution_of(ORDER)[:1]
    assert result_after(lambda player, game: player.end(game["id"])) == ("clean", 1, False)
    assert result_after(lambda player, game: act_in(player, game, first)) == ("solved", 2, False)
    assert result_after(lambda player, game: ok(ask(player, game, "hint"))) == ("solved", 2, True)
    assert result_after(lambda player, game: ok(ask(player, game, "solution"))) == ("solved", 2, True)


def test_a_step_back_is_a_new_game_from_the_earlier_position(ann):
    puzzle = next(puzzle for puzzle in catalogue.in_order() if puzzle.task.actions == 4)
    way, fresh = solution_of(puzzle), start(ann, puzzle)
    once = act_in(ann, fresh, way[:1])
    twice = act_in(ann, fresh, way[1:2])
    back = ok(ask(ann, twice, "back"), 201)
    assert (back["id"] != twice["id"], back["seq"], back["state"]) == (True, 1, once["state"])
    assert (ann.game(twice["id"])["seq"], ann.game(twice["id"])["ended"]) == (2, "failed")
    assert shown(ann, puzzle)["game"] == back["id"]
    again = ok(ask(ann, back, "back"), 201)
    assert again["state"] == fresh["state"]
    assert refusal(ask(ann, again, "back")) == (409, "no_step")
    assert act_in(ann, again, way)["ended"] == "solved"
    assert shown(ann, puzzle)["result"]["outcome"] == "solved"


def test_hints_lead_to_the_goal_or_say_how_far_to_go_back(ann):
    for puzzle in (LESSONS["rescue"], LESSONS["warp"], catalogue.in_order()[-1]):
        game = start(ann, puzzle)
        while not game["ended"]:
            game = act_in(ann, game, [ok(ask(ann, game, "hint"))["action"]])
        assert (game["ended"], shown(ann, puzzle)["result"]["helped"]) == ("solved", True)
    astray = act_in(ann, start(ann, catalogue.existing("c36lc2")), [{"type": "swap", "a": 58, "b": 59}])
    assert ok(ask(ann, astray, "hint")) == {"action": None, "back": 1}


def test_the_solution_gives_up_the_try(ann):
    game = start(ann, ORDER)
    replay = ok(ask(ann, game, "solution"))
    assert (replay["start"], replay["diffs"][-1]["status"]["task"]["solved"]) == (game["state"], True)
    assert (ann.game(game["id"])["ended"], shown(ann, ORDER)["result"]["outcome"]) == ("failed", "failed")


def test_refusals(ann, bob):
    game, classic = solve(ann, ORDER), ann.new_game()
    for aid in ("back", "hint", "solution"):
        assert ask(bob, game, aid).status_code == 403
        assert refusal(ask(ann, classic, aid)) == (409, "not_a_puzzle")
    assert refusal(ask(ann, game, "hint")) == (409, "game_over")
    assert refusal(ask(ann, game, "review")) == (409, "no_review")
    assert refusal(bob.post("/api/games", json={"mode": "challenge", "of": game["id"]})) == (409, "puzzle")
    assert ann.post("/api/games", json={"mode": "puzzle", "puzzle": "zzzzzz"}).status_code == 404
    assert "puzzle mode needs it" in ok(ann.post("/api/games", json={"mode": "puzzle"}), 422)["detail"]
    for query in ("?from=-1", "?from=99999", "/path?chamber=999", "/daily?date=2999-01-01", "/daily"):
        assert ann.get(f"/api/puzzles{query}").status_code == 422, query
    assert [ann.get(path).status_code for path in ("/api/puzzles/no", "/p/zzzzzz")] == [404, 404]
    assert "Clear the board in 2 actions" in ann.get(f"/p/{ORDER.id.upper()}/", follow_redirects=True).text


def test_progress_follows_the_player_to_a_joined_device_and_goes_with_them(ann, bob, nobody):
    game = solve(ann, LESSONS["line"])
    solve(bob, LESSONS["two_lines"])
    fail(bob, ORDER)
    ok(bob.post("/api/devices", json={"code": ok(ann.post("/api/me/device-codes"), 201)["code"]}))
    path = ok(ann.get("/api/puzzles/path"))
    assert (path["solved"], path["clean"], path["chambers"][:2], path["next"]["number"]) == (2, 2, [2, 0], 3)
    assert [puzzle["id"] for puzzle in path["again"]] == [ORDER.id]
    assert ok(nobody.get("/api/puzzles/path"))["next"]["number"] == 1
    assert ann.delete("/api/me").status_code == 204
    assert nobody.get(f"/api/games/{game['id']}").status_code == 404


def test_the_days_results_count_tries_of_that_day_and_survive_a_copy(start_server, postgres, tmp_path):
    def results(player):
        return [
            puzzle["result"] for puzzle in ok(player.get("/api/puzzles/daily?date=2040-05-10"))["puzzles"]
        ]

    server, (easy, medium, hard) = start_server(), catalogue.of_day("2040-05-10")
    ann = Client(server.url).sign_up()
    solve(ann, hard)
    server.clock.set(datetime(2040, 5, 10, 12, tzinfo=UTC).timestamp())
    assert results(ann) == [None] * 3
    solve(ann, easy), fail(ann, medium), solve(ann, hard)
    ok(ask(ann, under_way := start(ann, ORDER), "hint"))
    server.clock.advance(3 * 24 * 3600)
    solve(ann, medium)
    expected = [CLEAN, CLEAN | {"outcome": "failed"}, CLEAN | {"outcome": "solved", "tries": 2}]
    assert results(ann) == expected
    views = ok(ann.get("/api/puzzles/daily?date=2040-05-10"))["puzzles"]
    assert (views[2]["that_day"], [view["begun"] for view in views]) == (CLEAN, [True] * 3)

    backup, target = tmp_path / "backup.db", postgres.new_database()
    run_command("backup", backup, "--database", server.database).check_returncode()
    run_command("copy-to", target, "--database", backup).check_returncode()
    copy = start_server(database=target)
    copy.clock.set(server.clock.now())
    moved = Client(copy.url, ann.token)
    assert results(moved) == expected
    assert act_in(moved, under_way, solution_of(ORDER))["ended"] == "solved"
    assert shown(moved, ORDER)["result"] == {"outcome": "solved", "tries": 1, "helped": True}


def test_a_circles_page_has_the_days_three(ann, bob, visitor):
    day = today()
    circle, (easy, medium, hard) = circle_of(ann, bob, visitor().sign_up()), catalogue.of_day(day)
    solve(ann, easy), fail(ann, hard), solve(bob, easy), solve(bob, medium), solve(visitor().sign_up(), easy)
    assert ok(ann.get(f"/api/circles/{circle['id']}?date={day}"))["puzzles"] == [
        {"id": bob.id, "name": "Bob", "results": [CLEAN, CLEAN, None], "you": False},
        {"id": ann.id, "name": "Ann", "results": [CLEAN, None, CLEAN | {"outcome": "failed"}], "you": True},
    ]
