"""The path goes on, and brings back what was failed."""

import random
from contextlib import closing

from pharaohs_tomb.core import tables
from pharaohs_tomb.core.mode import NewTomb
from pharaohs_tomb.db.opening import open_database
from pharaohs_tomb.features.puzzles import catalogue, store
from pharaohs_tomb.features.puzzles.progress import Progress, latest_result, progress_of, result_of
from pharaohs_tomb.features.puzzles.store import Try
from tests.support.rows import add_game, add_player

PATH = catalogue.in_order()


def walk(outcomes, first=None):
    """The places that the path leads to. Each outcome is a visit's tries: solved, failed, or with help."""
    tries, places, puzzle = [], [], first or PATH[0]
    for visit in outcomes.split():
        for outcome in visit:
            now = len(tries) + 1
            ended, helped_at = "failed" if outcome == "f" else "solved", now if outcome == "h" else None
            tries.append(Try(1, puzzle.id, ended, now, now + 0.5, helped_at))
        puzzle = Progress().add(tries).next(after=puzzle)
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
    assert Progress().add(tries[:5]).next(PATH[49]) == PATH[23]
    assert Progress().add(tries).next(PATH[23]) == PATH[50]
    assert Progress().add(tries).next(PATH[99]) == PATH[100]


def test_a_failed_puzzle_from_far_ahead_waits_for_the_player_to_get_there():
    tries = [Try(1, PATH[500].id, "failed", 1, 1, None)]
    tries += [Try(1, puzzle.id, "solved", 2, 2, None) for puzzle in PATH[:9]]
    assert (Progress().add(tries).next(), Progress().add(tries).owed()) == (PATH[9], [PATH[500]])


def test_at_the_end_only_what_is_owed_is_left():
    tries = [Try(1, puzzle.id, "solved", 2, 2, None) for puzzle in PATH]
    assert Progress().add(tries).next() is None
    assert Progress().add([*tries[1:], tries[0]._replace(ended="failed")]).next() == PATH[0]


def test_the_latest_solve_is_told_apart_from_the_first():
    clean, failed, helped = (
        Try(1, PATH[0].id, ended, at, at, help_at)
        for ended, at, help_at in (("solved", 1, None), ("failed", 2, None), ("solved", 3, 3))
    )
    tries = [clean, failed, helped]
    assert result_of(tries) == {"outcome": "clean", "tries": 1, "helped": False}
    assert latest_result(tries, 3) == {"outcome": "solved", "tries": 2, "helped": True}
    assert latest_result(tries, 1) == {"outcome": "solved", "tries": 1, "helped": True}


def test_the_kept_sum_agrees_with_the_games_when_old_ones_change_and_players_merge(database):
    chance = random.Random(3)

    def act(tx, game):
        change = chance.choice(["ended = 'solved'", "ended = 'failed'", f"helped_at = {tx.now}", "seq = 1"])
        sql = f"UPDATE games SET {change}, begun_at = COALESCE(begun_at, ?), played_at = ?"
        tx.run(f"{sql} WHERE key = ? AND ended IS NULL", tx.now, tx.now, game.key)

    def summed(tx, player):
        found, whole = progress_of(tx, player), Progress().add(store.tries_after(tx, player, 0))
        whole.last_summed = found.last_summed
        assert found == whole

    def live(tx):
        tx.run_alone()
        ann, twin, games, sums = add_player(tx), add_player(tx), [], []
        for _ in range(200):
            tx.now += 1
            puzzle, player = chance.choice(PATH[:8]), chance.choice([ann, ann, twin])
            games.append(add_game(tx, player, "puzzle", tomb=NewTomb(puzzle.game(), puzzle=puzzle.id)))
            act(tx, games[-1] if chance.random() < 0.9 else chance.choice(games))
            sums.append(store.kept_progress(tx, ann)[0])
            summed(tx, ann)
        assert len(set(sums)) > 5 and sums != sorted(sums), "it was brought forward, and dropped too"
        tables.merge_players(tx, ann, twin)
        summed(tx, ann)

    with closing(open_database(str(database))) as opened:
        opened.transact(live, write=True)
