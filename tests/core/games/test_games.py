import pytest

from tests.support.client import ok
from tests.support.scenes import DEAD_BOARD, ONE_SWAP_BOARD, refusal


def test_a_classic_game_starts_playable_and_anyone_can_read_it(ann, nobody):
    game = ann.new_game()
    state = game["state"]
    assert (game["mode"], game["seq"]) == ("classic", 0)
    assert (state["level"], state["score"], state["cleared"], state["goal"]) == (1, 0, 0, 500)
    assert state["swaps"] and not state["over"]
    assert nobody.game(game["id"])["state"] == state
    assert ann.new_game()["state"]["board"] != state["board"]


def test_starting_needs_a_player(nobody):
    assert refusal(nobody.post("/api/games", json={"mode": "classic"})) == (401, None)


def test_practice_takes_any_part_of_a_position(ann):
    position = {"board": ONE_SWAP_BOARD, "level": 99, "score": 10**12, "cleared": 7, "diagonals": 2}
    game = ann.new_game("practice", position=position | {"pocket": {"free": 9}})
    assert ann.game(game["id"])["state"].items() >= position.items()
    assert game["state"]["pocket"] == {"free": 9, "key": False, "warp": False}


def test_a_typed_seed_gives_the_same_tiles(ann, bob):
    first, second = (player.played_game(5, "practice", seed="семя\x00") for player in (ann, bob))
    assert first["state"] == second["state"] != ann.played_game(5, "practice", seed="other")["state"]


def test_a_dead_position_is_accepted_and_over(ann):
    game = ann.new_game("practice", position={"board": DEAD_BOARD})
    assert (game["state"]["over"], game["ended"]) == (True, "no_moves")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "mode"),
        ({"mode": "race"}, "mode"),
        ({"mode": "classic", "seed": "mine"}, "seed"),
        ({"mode": "daily"}, "date"),
        ({"mode": "challenge"}, "of"),
        ({"mode": "practice", "seed": ""}, "seed"),
        ({"mode": "practice", "seed": "x" * 65}, "seed"),
        *(
            ({"mode": "practice", "position": position}, cause)
            for position, cause in [
                ({"level": 0}, "level"),
                ({"level": "2"}, "level"),
                ({"level": True}, "level"),
                ({"score": 10**12 + 1}, "score"),
                ({"cleared": 500}, "goal"),
                ({"diagonals": 4}, "diagonals"),
                ({"pocket": {"free": 6}}, "glyph 6"),
                ({"board": DEAD_BOARD[:7]}, "board"),
                ({"board": [*DEAD_BOARD[:7], "4545454\n"]}, "board"),
                ({"board": [*DEAD_BOARD[:7], "45454549"]}, "glyph 9"),
                ({"board": [*DEAD_BOARD[:7], "44454545"]}, "line"),
            ]
        ),
    ],
)
def test_a_bad_game_is_refused_with_its_cause(ann, body, cause):
    assert cause in ok(ann.post("/api/games", json=body), 422)["detail"]
    assert ok(ann.get("/api/me/games"))["unfinished"] == []


def test_only_the_owner_ends_a_game_and_everyone_sees_it(ann, bob):
    game = ann.played_game(1)
    assert refusal(bob.post(f"/api/games/{game['id']}/end")) == (403, None)
    with ann.socket(game["id"]) as playing, bob.socket(game["id"]) as watching:
        ended = ann.end(game["id"])
        assert (ended["ended"], ended["state"]["over"], ended["state"]["swaps"]) == ("by_player", True, [])
        for socket, role in ((playing, "player"), (watching, "spectator")):
            assert (
                socket.receive().items()
                >= {"type": "snapshot", "role": role, "state": ended["state"]}.items()
            )
        assert playing.act({"type": "warp"})["code"] == "game_over"
    assert ann.end(game["id"])["state"] == ended["state"]


def test_placement_tells_whether_it_would_end_the_game(ann):
    game = ann.new_game("practice", position={"board": DEAD_BOARD, "pocket": {"free": 2}})

    def ask(**query):
        return ann.get(f"/api/games/{game['id']}/placement", params={"seq": 0, "bonus": "free", **query})

    assert ok(ask(at=0)) == {"ends_game": True}
    assert ok(ask(at=1)) == {"ends_game": False}
    assert refusal(ask(at=0, seq=1)) == (409, "stale")
    assert refusal(ask(at=0, bonus="key")) == (409, "no_bonus")
    assert refusal(ask(at=64)) == (422, None)
    assert ann.game(game["id"])["seq"] == 0
