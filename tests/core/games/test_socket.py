import pytest

from tests.support.client import next_intent
from tests.support.scenes import DEAD_BOARD, ONE_SWAP_BOARD
from tests.support.storage import query


def test_everyone_gets_the_same_diff_once_it_is_stored(ann, bob, nobody):
    game = ann.new_game("practice", position={"board": ONE_SWAP_BOARD})
    with (
        ann.socket(game["id"]) as tab,
        ann.socket(game["id"]) as other_tab,
        nobody.socket(game["id"]) as guest,
    ):
        assert [each.snapshot["role"] for each in (tab, other_tab, guest)] == [
            "player",
            "player",
            "spectator",
        ]
        assert tab.snapshot["state"] == game["state"]
        diff = tab.act({"type": "swap", "a": 59, "b": 58, "unknown": []})
        stored = bob.game(game["id"])
        assert other_tab.receive() == guest.receive() == diff
    assert diff["events"][0] == {"type": "swap", "a": 59, "b": 58}
    assert diff["events"][1]["combos"] == [{"glyph": 1, "cells": [56, 57, 58], "points": 2}]
    assert stored["seq"] == diff["seq"] == 1
    assert stored["state"].items() > diff["status"].items()


def test_bonuses_are_played_and_stored(ann):
    pocket = {"free": 2, "key": True, "warp": True}
    game = ann.new_game("practice", position={"board": ONE_SWAP_BOARD, "pocket": pocket})
    intents = [
        {"type": "place", "bonus": "free", "at": 0},
        {"type": "warp"},
        {"type": "place", "bonus": "key", "at": 7},
    ]
    with ann.socket(game["id"]) as socket:
        diffs = [socket.act(intent) for intent in intents]
    assert [diff["events"][0] for diff in diffs] == [intents[0] | {"glyph": 2}, *intents[1:]]
    assert ann.get(f"/api/games/{game['id']}/replay").json()["diffs"] == diffs


BAD_MESSAGES = [
    b'{"type": "warp", "seq": 0}',
    "not json",
    "[]",
    "[" * 3000,
    '{"type": "\\ud800"}',
    {"type": "dance", "seq": 0},
    {"type": "warp"},
    {"type": "warp", "seq": "0"},
    {"type": "place", "seq": 0, "bonus": "warp", "at": 0},
    *({"type": "swap", "seq": 0, "a": cell, "b": 4} for cell in ("3", 3.5, 3.0, True, None, -1, 64, 10**30)),
]


def test_each_refusal_has_its_code_changes_nothing_and_reaches_only_its_sender(ann, bob):
    game = ann.new_game("practice", position={"board": ONE_SWAP_BOARD})
    legal = {"type": "swap", "seq": 0, "a": 58, "b": 59}
    refused = [
        *((message, "bad_message") for message in BAD_MESSAGES),
        (legal | {"seq": 1}, "stale"),
        (legal | {"seq": -(10**30)}, "stale"),
        *((legal | {"a": a, "b": b}, "not_adjacent") for a, b in [(0, 0), (0, 2), (7, 8), (0, 9)]),
        (legal | {"a": 0, "b": 1}, "no_match"),
        ({"type": "place", "seq": 0, "bonus": "key", "at": 0}, "no_bonus"),
        ({"type": "warp", "seq": 0}, "no_bonus"),
    ]
    with ann.socket(game["id"]) as socket, bob.socket(game["id"]) as guest:
        for message, code in refused:
            socket.send(message)
            answer = socket.receive()
            assert (answer["type"], answer["seq"], answer["code"]) == ("rejected", 0, code), message
            assert answer["message"]
        assert guest.act({"type": "dance"})["code"] == "bad_message"
        assert guest.act(legal | {"seq": 5})["code"] == "not_yours"
        assert ann.game(game["id"])["state"] == game["state"]
        assert socket.act(legal) == guest.receive()


def test_warp_active_and_game_over(ann):
    warped = ann.new_game("practice", position={"pocket": {"warp": True}, "diagonals": 1})
    dead = ann.new_game("practice", position={"board": DEAD_BOARD})
    for game, code in ((warped, "warp_active"), (dead, "game_over")):
        with ann.socket(game["id"]) as socket:
            assert socket.act({"type": "warp", "seq": 1})["code"] == "stale"
            assert socket.act({"type": "warp"})["code"] == code


def test_of_two_tabs_sending_one_seq_exactly_one_is_accepted(ann):
    game = ann.new_game("relaxed")
    with ann.socket(game["id"]) as first, ann.socket(game["id"]) as second:
        for seq in range(10):
            for tab in (first, second):
                tab.send({"seq": seq, **next_intent(tab.status)})
            assert first.receive_until(lambda message: message["type"] == "diff") == second.receive_until(
                lambda message: message["type"] == "diff"
            )
    assert ann.game(game["id"])["seq"] == 10


def test_intents_sent_without_waiting_are_handled_in_order(ann):
    rehearsal, game = (ann.new_game("practice", seed="order") for _ in range(2))
    with ann.socket(rehearsal["id"]) as socket:
        diffs = socket.play(10)
    with ann.socket(game["id"]) as socket:
        for seq, diff in enumerate(diffs):
            for _ in range(2):
                socket.send({"seq": seq, **diff["events"][0]})
        for diff in diffs:
            assert socket.receive() == diff
            assert socket.receive().items() >= {"code": "stale", "seq": diff["seq"]}.items()


def test_the_player_is_told_how_many_watch(ann, nobody):
    game = ann.new_game()
    with nobody.socket(game["id"]), ann.socket(game["id"]) as socket:
        assert socket.snapshot["watchers"] == 1
        with nobody.socket(game["id"]):
            assert socket.receive(watchers=True) == {"type": "watchers", "count": 2}
        assert socket.receive(watchers=True) == {"type": "watchers", "count": 1}


@pytest.mark.parametrize(
    "path", ["/api/games/aaaaaaaaaaaa/ws", "/api/games/%00/ws", "/api/races/x/ws", "/other"]
)
def test_an_unknown_id_closes_with_4404(nobody, path):
    assert nobody.raw_socket(path).close_code() == 4404


def test_a_wrong_token_closes_with_4401(ann, visitor):
    assert visitor(token="wrong").raw_socket(f"/api/games/{ann.new_game()['id']}/ws").close_code() == 4401


def test_a_frame_over_4_kib_closes_with_1009(ann):
    with ann.socket(ann.new_game()["id"]) as socket:
        socket.send(" " * 4096)
        assert socket.receive()["code"] == "bad_message"
        socket.send(" " * 4097)
        assert socket.close_code() == 1009


def test_no_answer_holds_the_seed(any_server, ann):
    game = ann.end(ann.played_game(3)["id"])
    sql = "SELECT seed FROM tombs JOIN games ON tomb = tombs.key WHERE id = ?"
    ((seed,),) = query(any_server.database, sql, game["id"])
    assert len(seed) == 16
    texts = [ann.get(f"/api/games/{game['id']}{part}").text for part in ("", "/replay", "/standings")]
    for text in [*texts, ann.post(f"/api/games/{game['id']}/review").text, any_server.log()]:
        assert "seed" not in text and seed.hex() not in text
