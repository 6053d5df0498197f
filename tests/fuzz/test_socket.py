"""A seeded fuzz of a game's websocket."""

import json
import random

import pytest

from tests.fuzz.nasty import spoiled
from tests.support.client import Client, next_intent

FRAME_LIMIT = 4096
REFUSALS = {"bad_message", "stale", "not_adjacent", "no_match", "no_bonus", "warp_active"}


def any_intent(chance, seq):
    cell = chance.randrange(64)
    intent = chance.choice(
        [
            {"type": "swap", "a": cell, "b": cell + chance.choice([0, 1, 2, 7, 8, 9, -1, -8])},
            {"type": "place", "bonus": chance.choice(["free", "key", "warp"]), "at": cell},
            {"type": "warp"},
        ]
    )
    return {**intent, "seq": seq + chance.choice([0, 0, 0, 0, -1, 1])}


def any_frame(chance, seq, status):
    legal = {**next_intent(status), "seq": seq}
    text = json.dumps(legal)
    cut = chance.randrange(len(text))
    makers = [
        lambda: text,
        lambda: text.encode(),
        lambda: chance.randbytes(cut),
        lambda: text[:cut],
        lambda: text[:cut] + text[cut + 1 :],
        lambda: text[:cut] + chance.choice('\x00"\\{}[],:-.e9\ufeff𓂀') + text[cut:],
        lambda: json.dumps(dict(chance.sample(list(legal.items()), len(legal) - 1))),
        lambda: json.dumps(any_intent(chance, seq)),
        lambda: chance.choice([frame for frame in spoiled(legal) if len(frame) <= FRAME_LIMIT]),
    ]
    return chance.choices(makers, weights=[1, 1, 1, 1, 2, 2, 1, 6, 6])[0]()


def test_whatever_is_refused_changes_nothing(any_server):
    """A twin game on the same seed gets only the accepted frames, so even the coming tiles are compared."""
    player, chance, codes = Client(any_server.url).sign_up(), random.Random(5), set()
    for seed in range(4):
        start = {"seed": str(seed), "position": {"pocket": {"free": 1, "key": True, "warp": True}}}
        game, twin = (player.new_game("practice", **start) for _ in range(2))
        seq, status = 0, game["state"]
        with player.socket(game["id"]) as fuzzed, player.socket(twin["id"]) as calm:
            for _ in range(600):
                frame = any_frame(chance, seq, status)
                fuzzed.send(frame)
                reply = fuzzed.receive()
                if reply["type"] == "rejected":
                    assert reply["seq"] == seq and reply["message"], frame
                    codes.add(reply["code"])
                    continue
                assert json.loads(frame)["seq"] == seq
                calm.send(json.loads(frame))
                assert reply == calm.receive()
                seq, status = reply["seq"], reply["status"]
                if status["over"]:
                    break
        stored = [player.game(one["id"]) for one in (game, twin)]
        assert stored[0]["state"] == stored[1]["state"]
        assert stored[0]["seq"] == seq > 0
    assert REFUSALS - {"warp_active"} <= codes <= REFUSALS


@pytest.mark.parametrize(
    "intent",
    [{"type": "swap", "a": 0, "b": 63}, {"type": "place", "bonus": "key", "at": 0}, {"type": "warp"}],
)
def test_every_nasty_value_in_every_field_is_refused(server, intent):
    player = Client(server.url).sign_up()
    game = player.new_game()
    with player.socket(game["id"]) as socket:
        for frame in spoiled({**intent, "seq": 0}):
            if len(frame) <= FRAME_LIMIT:
                socket.send(frame)
                assert socket.receive()["code"] in ("bad_message", "stale"), frame
    assert player.game(game["id"])["state"] == game["state"]


@pytest.mark.parametrize(
    ("frame", "code"),
    [(b'"\xed\xa0\x80"', 1007), (b" " * (FRAME_LIMIT + 1), 1009)],
    ids=["surrogate", "long"],
)
def test_a_frame_that_breaks_the_protocol_closes_quietly(server, frame, code):
    player = Client(server.url).sign_up()
    with player.socket(player.new_game()["id"]) as socket:
        socket.connection.send(frame, text=True)
        assert socket.close_code() == code
