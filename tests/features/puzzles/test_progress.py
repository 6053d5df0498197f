"""The path goes on, and brings back what was failed."""

from pharaohs_tomb.features.puzzles import catalogue
from pharaohs_tomb.features.puzzles.progress import Progress
from pharaohs_tomb.features.puzzles.store import Try

PATH = catalogue.in_order()


def walk(outcomes, first=None):
    """The places that the path leads to. Each outcome is a visit's tries: solved, failed, or with help."""
    tries, places, puzzle = [], [], first or PATH[0]
    for visit in outcomes.split():
        for outcome in visit:
            now = len(tries) + 1
            ended, helped_at = "failed" if outcome == "f" else "solved", now if outcome == "h" else None
            tries.append(Try(1, puzzle.id, ended, now, now + 0.5, helped_at))
        puzzle = Progress(tries).next(after=puzzle)
        places.append(catalogue.place_of(puzzle))
    return places


def test_a_puzzle_that_is_solved_unaided_in_the_end_stays_behind():
    assert walk("s ffs s s s s s s") == [1, 2, 3, 4, 5, 6, 7, 8]


def test_one_that_was_failed_or_helped_comes_back_until_it_is_solved_unaided():
    assert walk("f s s s s h s s s s s s s s s s") == [1, 2, 3, 4, 0, 5, 6, 7, 8, 0, 9, 10, 11, 12, 13, 14]


def test_new_puzzles_keep_coming_however_many_are_owed():
    assert walk("f f f f f f f f f f") == [1, 2, 3, 4, 0, 5, 1, 6, 2, 7]


def test_the_path_goes_on_from_any_puzzle_and_round_to_the_start():
    assert walk("s s", PATH[-2]) == [len(PATH) - 1, 0]


def test_after_a_puzzle_that_came_back_the_path_goes_on_from_the_players_place():
    of_the_day = catalogue.of_day("1970-01-01")[2]
    visits = [(PATH[23], "failed"), *((one, "solved") for one in (*PATH[46:50], of_the_day, PATH[23]))]
    tries = [Try(1, one.id, ended, now, now, None) for now, (one, ended) in enumerate(visits, 1)]
    assert Progress(tries[:5]).onward(PATH[49]) == PATH[23]
    assert (Progress(tries).next(PATH[23]), Progress(tries).onward(PATH[23])) == (PATH[24], PATH[50])
    assert Progress(tries).onward(PATH[99]) == PATH[100]


def test_a_failed_puzzle_from_far_ahead_waits_for_the_player_to_get_there():
    tries = [Try(1, PATH[500].id, "failed", 1, 1, None)]
    tries += [Try(1, puzzle.id, "solved", 2, 2, None) for puzzle in PATH[:9]]
    assert (Progress(tries).next(), Progress(tries).owed()) == (PATH[9], [PATH[500]])


def test_at_the_end_only_what_is_owed_is_left():
    tries = [Try(1, puzzle.id, "solved", 2, 2, None) for puzzle in PATH]
    assert Progress(tries).next() is None
    assert Progress([*tries[1:], tries[0]._replace(ended="failed")]).next() == PATH[0]


def test_the_latest_solve_is_told_apart_from_the_first():
    clean, failed, helped = (
        Try(1, PATH[0].id, ended, at, at, help_at)
        for ended, at, help_at in (("solved", 1, None), ("failed", 2, None), ("solved", 3, 3))
    )
    progress = Progress([clean, failed, helped])
    assert progress.results[PATH[0].id] == {"outcome": "clean", "tries": 1, "helped": False}
    assert progress.latest(PATH[0]) == {"outcome": "solved", "tries": 2, "helped": True}
    assert (progress.latest(PATH[1]), progress.is_begun(PATH[1])) == (None, False)
