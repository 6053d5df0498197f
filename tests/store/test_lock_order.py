"""Batches of moves that PostgreSQL stores side by side."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from pharaohs_tomb.core.games import moves
from pharaohs_tomb.db.opening import open_database
from tests.support.rows import add_game, add_player, first_move
from tests.support.waiting import wait_until

WAITING = (
    "SELECT COUNT(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
)


def test_two_batches_that_raise_the_same_players_scores_do_not_deadlock(postgres, caplog):
    def write(work, *args):
        return database.transact(lambda tx: work(tx, *args), write=True)

    def start_both_behind(tx, move):
        """Each batch gets as far as the middle player, from opposite ends."""
        moves.add_each(tx, [move])
        started = [pool.submit(write, moves.add_at_once, batch) for batch in batches]
        wait_until(lambda: database.transact(lambda tx: tx.value(WAITING), write=False) == 2)
        return started

    with (
        closing(open_database(postgres.new_database(), timeouts=False)) as database,
        ThreadPoolExecutor() as pool,
    ):
        players = [write(add_player) for _ in range(3)]
        batches = [[first_move(write(add_game, each)) for each in row] for row in (players, players[::-1])]
        started = write(start_both_behind, first_move(write(add_game, players[1])))
        assert [batch.result() for batch in started] == [[True] * 3] * 2
        scores = write(lambda tx: tx.rows("SELECT score FROM seats WHERE score > 0"))
    assert len(scores) == 7
    assert "deadlock" not in caplog.text
