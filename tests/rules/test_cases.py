"""Worked positions with known answers, put to the rules and to their slow version alike."""

import pytest

from pharaohs_tomb.rules.board import cells_in, from_rows
from pharaohs_tomb.rules.levels import points_for
from pharaohs_tomb.rules.lines import combinations
from pharaohs_tomb.rules.turn import play
from pharaohs_tomb.rules.view import status_of
from tests.rules import slow_board
from tests.rules.samples import CASES, action_of, game_at


def each(group):
    return pytest.mark.parametrize("case", CASES[group], ids=lambda case: case["name"])


def in_order(combos):
    return sorted((combo["glyph"], combo["cells"], combo["points"]) for combo in combos)


@each("shapes")
def test_shape(case):
    found = sorted((glyph, cells_in(cells)) for glyph, cells in combinations(from_rows(case["board"])))
    scored = [(glyph, cells, points_for(case["level"], len(cells))) for glyph, cells in found]
    assert scored == in_order(case["combos"])
    assert slow_board.combinations("".join(case["board"])) == found


@each("moves")
def test_first_wave(case):
    _, (_, *events) = play(game_at(case["position"]), action_of(case["intent"]))
    wave, *rest = events or [{"combos": [], "refill": []}]
    kinds = [event["type"] for event in rest] + ["clear"]
    awards = [event["bonus"] for event in rest[: kinds.index("clear")] if event["type"] == "award"]

    assert in_order(wave["combos"]) == in_order(case["first_wave"]["combos"])
    assert len(wave["refill"]) == case["first_wave"]["tiles"]
    assert awards == case["first_wave"]["awards"]


@each("endings")
def test_ending(case):
    position = case["position"]
    status = status_of(game_at(position))
    assert status["swaps"] == []
    assert status["over"] == case["over"]
    assert (status["rescue"] and len(status["rescue"])) == case["rescue_length"]
    slow = slow_board.rescue_length(
        "".join(position["board"]), **position["pocket"], diagonals=position["diagonals"]
    )
    assert slow == case["rescue_length"]
