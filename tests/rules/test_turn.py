"""Starting a game, refusals, and what happens at a door or on a dead board."""

import pytest

from pharaohs_tomb.rules.actions import IllegalAction, Place, Swap, Warp
from pharaohs_tomb.rules.game import ended
from pharaohs_tomb.rules.levels import goal_of, kinds_of, points_for
from pharaohs_tomb.rules.position import Pocket
from pharaohs_tomb.rules.start import InvalidPosition
from pharaohs_tomb.rules.turn import play
from pharaohs_tomb.rules.view import status_of
from tests.rules.samples import DEAD, SEED, game_at, quiet_but

BOARD = quiet_but("00404545")
LINE = Swap(58, 59)


def test_the_tables():
    assert [goal_of(level) for level in (1, 2, 3, 4, 5, 6, 7, 99)] == [
        500,
        450,
        400,
        350,
        300,
        350,
        400,
        5000,
    ]
    assert [kinds_of(level) for level in (1, 2, 3, 4, 5, 6, 99)] == [6, 7, 8, 9, 10, 10, 10]
    assert [[points_for(level, size) for size in range(3, 9)] for level in (1, 2, 4)] == [
        [2, 3, 5, 9, 17, 33],
        [3, 5, 11, 29, 83, 245],
        [5, 9, 29, 129, 560, 640],
    ]


@pytest.mark.parametrize(
    ("position", "action", "code"),
    [
        ({}, Swap(58, 58), "not_adjacent"),
        ({}, Swap(56, 58), "not_adjacent"),
        ({}, Swap(7, 8), "not_adjacent"),
        ({}, Swap(0, 9), "not_adjacent"),
        ({"pocket": {"warp": True}}, Swap(0, 9), "not_adjacent"),
        ({"diagonals": 3}, Swap(0, 7), "not_adjacent"),
        ({"diagonals": 3}, Swap(7, 16), "not_adjacent"),
        ({}, Swap(0, 8), "no_match"),
        ({}, Swap(56, 57), "no_match"),
        ({"diagonals": 3}, Swap(0, 9), "no_match"),
        ({"pocket": {"key": True}}, Place("free", 0), "no_bonus"),
        ({"pocket": {"free": 0}}, Place("key", 0), "no_bonus"),
        ({"diagonals": 1}, Warp(), "no_bonus"),
        ({"pocket": {"warp": True}, "diagonals": 1}, Warp(), "warp_active"),
        ({"board": DEAD, "level": 5, "pocket": {"key": True}}, Place("key", 0), "game_over"),
    ],
)
def test_refusal(position, action, code):
    with pytest.raises(IllegalAction) as refusal:
        play(game_at({"board": BOARD} | position), action)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"board": quiet_but("00054545")}, "already has a line"),
        ({"board": quiet_but("0*054545")}, "already has a line"),
        ({"board": quiet_but("00604545")}, "glyph 6 at cell 58"),
        ({"pocket": {"free": 6}}, "pocket holds glyph 6"),
        ({"cleared": 500}, "goal of 500"),
    ],
)
def test_invalid_position(position, cause):
    with pytest.raises(InvalidPosition, match=cause):
        game_at(position)


def test_the_door_opens_on_a_new_board_and_keeps_what_is_held():
    held = {"free": 1, "key": True, "warp": True}
    start = {"board": BOARD, "level": 2, "score": 100, "cleared": 447, "pocket": held, "diagonals": 2}
    game, events = play(game_at(start), LINE)
    points = [combo["points"] for event in events for combo in event.get("combos", [])]

    assert points[0] == points_for(2, 3)
    assert events[-1]["type"] == "level"
    dealt = game_at({"level": 3}).position
    assert game.position == dealt._replace(score=100 + sum(points), pocket=Pocket(**held), diagonals=2)


def test_relaxed_rules_deal_again_where_classic_ones_end():
    start = {"board": DEAD, "level": 5, "score": 7, "cleared": 9, "pocket": {"free": 6, "key": True}}
    classic, _ = play(game_at(start), Place("free", 4))
    relaxed, events = play(game_at(start, relaxed=True), Place("free", 4))

    assert classic.over
    assert [event["type"] for event in events] == ["place", "deal"]
    assert relaxed.swaps
    assert relaxed.position._replace(board=0) == classic.position._replace(board=0)


def test_a_relaxed_game_never_starts_dead():
    assert game_at({"board": DEAD, "level": 5}, relaxed=True).swaps


def test_an_ended_game_offers_nothing():
    game = game_at({"board": quiet_but("23202323", "00454545"), "pocket": {"warp": True}})
    assert status_of(game)["warp_swaps"]
    status = status_of(ended(game))
    assert (status["over"], status["swaps"], status["warp_swaps"], status["rescue"]) == (True, [], [], None)


def test_printing_a_game_hides_its_seed():
    game = game_at({})
    assert repr(SEED) not in f"{game} {game!r}"
