from random import Random

import pytest

from pharaohs_tomb.engine.planning import plans
from pharaohs_tomb.engine.shapes import set_ups, spots_on
from pharaohs_tomb.rules.actions import Place, Swap, Warp
from pharaohs_tomb.rules.board import from_rows, with_tile
from pharaohs_tomb.rules.lines import combinations
from pharaohs_tomb.rules.position import Pocket, Position
from pharaohs_tomb.rules.turn import play
from tests.rules.samples import DEAD, game_at, quiet_but, settled_board


def any_board(random, kinds):
    return from_rows([settled_board(random, kinds, keys=0)])


def test_spots_are_where_a_glyph_would_make_that_size():
    random = Random("spots")
    for _ in range(10):
        board = any_board(random, 4)
        spots = spots_on(board)
        for glyph in range(4):
            for cell in range(64):
                made = combinations(with_tile(board, cell, glyph))
                size = max((cells.bit_count() for _, cells in made), default=0)
                assert [mask >> glyph * 64 + cell & 1 for mask in spots[:3]] == [size >= n for n in (3, 4, 5)]


def test_a_set_up_needs_the_bonuses_that_fill_its_gaps():
    board = from_rows(quiet_but("23032323", "40405545"))
    whole = (Place("free", 42), Place("key", 56), Swap(58, 59))
    assert whole in set_ups(Position(board, pocket=Pocket(free=0, key=True)))
    for pocket in (Pocket(free=0), Pocket(key=True), Pocket(free=1, key=True)):
        assert not any(step[-1] == Swap(58, 59) for step in set_ups(Position(board, pocket=pocket)))


def test_it_builds_a_six_from_both_bonuses_and_the_warp():
    start = {"board": ["00906581", *DEAD[1:]], "level": 5}
    game = game_at(start | {"pocket": {"free": 0, "key": True, "warp": True}})
    plan = plans(game.position, relaxed=False, effort=1)[0]
    assert plan.actions == (Place("free", 10), Place("key", 18), Warp(), Swap(2, 11))
    for action in plan.actions:
        game, events = play(game, action)
    assert events[1]["combos"] == [{"glyph": 0, "cells": [0, 1, 2, 3, 10, 18], "points": 221}]


@pytest.mark.parametrize("effort", [1, 2, 3])
def test_a_plan_has_a_step_for_each_unit_of_effort(effort):
    position = Position(any_board(Random("effort"), 6))
    assert max(len(plan.actions) for plan in plans(position, relaxed=False, effort=effort)) == effort


def test_a_plan_ends_at_the_door():
    position = Position(any_board(Random("door"), 6), cleared=499)
    assert {len(plan.actions) for plan in plans(position, relaxed=False)} == {1}
