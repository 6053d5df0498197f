"""Games recorded under rules version 1. Stored games replay through the same code, so if one of these
fails, the code is wrong: never record them again.

Each is cut into legs of 25 actions, so that a failure shows where the game went astray.
"""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from pharaohs_tomb.rules.actions import Place, Swap, Warp
from pharaohs_tomb.rules.board import to_rows
from pharaohs_tomb.rules.chance import typed_seed
from pharaohs_tomb.rules.turn import play
from tests.rules.samples import game_at


def read_action(text):
    match text.split():
        case "swap", a, b:
            return Swap(int(a), int(b))
        case "place", bonus, cell:
            return Place(bonus, int(cell))
    assert text == "warp"
    return Warp()


@pytest.mark.parametrize("name", ["classic", "relaxed", "practice"])
def test_a_recorded_game_replays_exactly(name):
    record = json.loads(Path(__file__).with_name(f"{name}.json").read_text(encoding="utf-8"))
    seed = record["seed"]
    seed = typed_seed(seed["typed"]) if "typed" in seed else bytes.fromhex(seed["hex"])
    game = game_at(record["start"], seed, record["relaxed"])
    assert to_rows(game.position.board) == record["board"].split()

    for number, leg in enumerate(record["legs"]):
        digest = sha256()
        for text in leg["actions"].split(", "):
            game, events = play(game, read_action(text))
            digest.update(json.dumps(events, sort_keys=True).encode())
        assert leg == {
            "actions": leg["actions"],
            "events": digest.hexdigest()[:16],
            "board": " ".join(to_rows(game.position.board)),
            "level": game.position.level,
            "score": game.position.score,
            "over": game.over,
        }, f"leg {number}"
