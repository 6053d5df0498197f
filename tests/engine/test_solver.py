"""The solver is exact: checked against a search with no short cut, on rules that share no code with it."""

from random import Random

import pytest

from pharaohs_tomb.engine.solver import Solver, TooLarge
from pharaohs_tomb.rules.actions import Place, Swap
from tests.rules.samples import any_puzzle, puzzle_at, slow_state
from tests.rules.slow_puzzle import least_actions


def test_the_least_number_of_actions_is_what_brute_force_finds():
    random, lengths = Random("solver"), set()
    for _ in range(250):
        game = any_puzzle(random)
        task = game.ruleset.task
        solution = Solver(task).shortest(game.position)
        length = least_actions(slow_state(game), task.size, task.actions)
        assert (solution and len(solution)) == length, (slow_state(game), task)
        assert (Solver(task).chance(game.position) > 0) == bool(solution)
        lengths.add((task.goal, length))
    assert lengths == {(goal, length) for goal in ("clear", "combination") for length in (None, 1, 2, 3)}


def test_a_placement_that_makes_no_line_counts():
    game = puzzle_at("...7..../.40747..", free=4)
    assert Solver(game.ruleset.task).shortest(game.position) == [Place("free", 58), Swap(59, 60)]


def test_chance_is_the_share_of_guesses_that_win():
    game = puzzle_at("...0..../...0..../.00502..", 1, size=5)
    assert len(game.swaps) == 3
    assert Solver(game.ruleset.task).chance(game.position) == pytest.approx(1 / 3)


def test_a_search_stops_at_its_limit():
    game = puzzle_at("01201201/12012012/01201201", 3, size=9, free=0, key=True)
    with pytest.raises(TooLarge):
        Solver(game.ruleset.task, limit=100).shortest(game.position)
