import pytest

from pharaohs_tomb.common.refusals import Conflict
from pharaohs_tomb.core.games import moves
from pharaohs_tomb.core.games import store as games
from pharaohs_tomb.core.games.codec import game_at
from tests.support.rows import add_game, first_move


def test_a_batch_is_stored_whole_or_not_at_all(write):
    fresh, moved, ended = (write(add_game) for _ in range(3))
    write(moves.add_all, [first_move(moved)])
    write(games.end, ended)
    batch = [first_move(game) for game in (fresh, moved, ended)]

    with pytest.raises(Conflict):
        write(moves.add_all, batch, at=2.0)
    assert write(games.with_id, fresh.id) == fresh

    assert write(moves.add_each, batch, at=2.0) == [True, False, False]
    assert [len(write(moves.actions, game, 0, 9)) for game in (fresh, moved, ended)] == [1, 1, 0]
    stored = write(games.with_id, fresh.id)
    assert (stored.seq, stored.played_at, game_at(stored.tomb, stored.state)) == (1, 2.0, batch[0].after)


def test_a_deleted_games_key_is_never_given_to_another(write):
    deleted = write(add_game)
    write(lambda tx: tx.run("DELETE FROM games"))
    write(add_game)
    assert write(moves.add_each, [first_move(deleted)]) == [False]
