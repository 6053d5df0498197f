"""Every puzzle that ships is proved again."""

import subprocess
import sys
from datetime import date, timedelta
from hashlib import sha256

from pharaohs_tomb.engine.mining import lighter_pockets, likeness, measured
from pharaohs_tomb.engine.solver import Solver
from pharaohs_tomb.features.puzzles import catalogue
from pharaohs_tomb.rules.lines import has_line
from pharaohs_tomb.rules.position import Pocket
from pharaohs_tomb.rules.puzzle import from_line, new_puzzle
from pharaohs_tomb.rules.turn import play
from tests.rules.samples import puzzle_at, slow_state
from tests.rules.slow_puzzle import least_actions

PUZZLES = catalogue.in_order()
LESSONS = dict(zip(catalogue.LESSONS, catalogue.puzzles_in("lessons"), strict=True))


def assert_proved(puzzle):
    game, actions = puzzle.game(), puzzle.task.actions
    assert not has_line(puzzle.position.board), puzzle.id
    for action in puzzle.solution:
        game, _ = play(game, action)
    assert game.ruleset.task == puzzle.task._replace(actions=0, solved=True), puzzle.id
    solver = Solver(puzzle.task)
    assert solver.within(puzzle.position, actions - 1) is None, puzzle.id
    for pocket in lighter_pockets(puzzle.position.pocket):
        assert solver.within(puzzle.position._replace(pocket=pocket), actions) is None, puzzle.id


def digest(texts):
    return sha256(" ".join(texts).encode()).hexdigest()[:16]


def test_each_takes_its_number_of_actions_and_no_fewer_and_needs_each_of_its_bonuses():
    for puzzle in PUZZLES:
        assert_proved(puzzle)


def test_a_sample_by_brute_force_and_measured_again():
    for puzzle in PUZZLES[:600:20]:
        actions = puzzle.task.actions
        assert least_actions(slow_state(puzzle.game()), puzzle.task.size, actions) == actions, puzzle.id
    for puzzle in PUZZLES[::10]:
        assert measured(puzzle.position, puzzle.task).difficulty == puzzle.difficulty, puzzle.id


def test_how_many_there_are_and_their_order():
    plain = sum(puzzle.position.pocket == Pocket() for puzzle in PUZZLES)
    assert len(PUZZLES) >= 1000
    assert 1 / 3 <= plain / len(PUZZLES) <= 2 / 3
    # The page writes the task across the top two rows.
    assert all(slow_state(puzzle.game())[0].startswith("." * 16) for puzzle in PUZZLES)
    difficulties = [puzzle.difficulty for puzzle in PUZZLES[len(LESSONS) :]]
    assert difficulties == sorted(difficulties)


def test_none_repeats_another():
    one, mirrored_and_renamed, other = "1......./0010....", "......7./...4744.", ".1....../0010...."
    one, alike, other = (likeness(puzzle_at(rows).position) for rows in (one, mirrored_and_renamed, other))
    assert one == alike != other
    assert len({likeness(puzzle.position) for puzzle in PUZZLES}) == len(PUZZLES)
    assert len({puzzle.id for puzzle in PUZZLES}) == len(PUZZLES)


def test_an_id_means_the_same_puzzle_for_ever():
    assert all(new_puzzle(*puzzle[1:]) == puzzle for puzzle in PUZZLES)
    released = catalogue.puzzles_in("lessons") + catalogue.puzzles_in("mined-1")
    assert digest(sorted(puzzle.id for puzzle in released)) == "95269306b1ece6d8"


def test_the_lessons_end_with_the_three_bonuses_and_a_rescue():
    assert PUZZLES[:12] == list(LESSONS.values())
    held = [[slot not in (None, False) for slot in puzzle.position.pocket] for puzzle in PUZZLES[:11]]
    assert held == [[False] * 3] * 8 + [[True, False, False], [False, True, False], [False, False, True]]
    rescue = LESSONS["rescue"].game()
    assert (rescue.swaps, len(rescue.rescue)) == ([], 2)


def test_the_days_never_change_and_rise_from_easy_to_hard():
    days = [catalogue.of_day(str(date(2026, 1, 1) + timedelta(later))) for later in range(340)]
    assert all(easy.difficulty < medium.difficulty < hard.difficulty for easy, medium, hard in days)
    ids = [puzzle.id for three in days for puzzle in three]
    assert len(set(ids)) == len(ids)
    assert digest(ids) == "58b00030e876872b"


def test_the_script_mines_new_puzzles(tmp_path):
    output = tmp_path / "more.txt"
    miner = "pharaohs_tomb.features.puzzles.mine"
    subprocess.run([sys.executable, "-m", miner, "1", "--output", output], check=True)
    mined = [from_line(line) for line in output.read_text().splitlines()]
    assert len({likeness(puzzle.position) for puzzle in [*PUZZLES, *mined]}) == len(PUZZLES) + 1
    for puzzle in mined:
        assert_proved(puzzle)
