"""Listing what is waiting reads no finished game, however long a player has played.

SQLite's steps are counted.
"""

from contextlib import closing

from pharaohs_tomb.common.days import utc_day
from pharaohs_tomb.common.ids import new_id
from pharaohs_tomb.core import waiting
from pharaohs_tomb.core.games import lifecycle
from pharaohs_tomb.core.games.lifecycle import NewGame
from pharaohs_tomb.core.players import store as players
from pharaohs_tomb.db.opening import open_database
from pharaohs_tomb.features.circles import membership
from pharaohs_tomb.features.puzzles import catalogue
from pharaohs_tomb.features.races import lobby
from pharaohs_tomb.features.races.messages import NewRace

SEED = b"s" * 16
# More than any limit in the list.
ROUNDS = 110


def begun(tx, player, **request):
    game = lifecycle.start(tx, player, NewGame.model_validate(request).root, SEED)[0]["id"]
    tx.run("UPDATE games SET begun_at = ? WHERE id = ?", tx.now, game)
    return game


def age(tx, ann, bob):
    """Adds finished games of each kind that a list might be tempted to read."""
    for _ in range(ROUNDS):
        lifecycle.end(tx, begun(tx, ann, mode="puzzle", puzzle=catalogue.in_order()[0].id), ann)
        lifecycle.end(tx, classic := begun(tx, ann, mode="classic"), ann)
        begun(tx, bob, mode="challenge", of=classic)
        lifecycle.end(tx, duel := begun(tx, ann, mode="duel", bot="easy"), ann)
        waiting.mark_seen(tx, ann, utc_day(tx.now), [duel])
        lobby.create(tx, ann, NewRace(seconds=60))


def steps_to_list(tx, player):
    steps = []
    tx._connection.set_progress_handler(lambda: steps.append(1), 1)
    listed = waiting.waiting(tx, player, utc_day(tx.now))["waiting"]
    tx._connection.set_progress_handler(None, 1)
    assert {item["kind"] for item in listed} == {"result", "tomb", "puzzles", "unfinished"}
    return len(steps)


def test_twice_the_history_costs_no_more(tmp_path):
    def measure(tx):
        ann, bob = (players.add(tx, new_id(), name, False) for name in ("Ann", "Bob"))
        membership.join(tx, membership.create(tx, ann, "Family")["id"], bob)
        begun(tx, ann, mode="relaxed")
        lifecycle.end(tx, begun(tx, ann, mode="duel", bot="easy"), ann)
        age(tx, ann, bob)
        before = steps_to_list(tx, ann)
        age(tx, ann, bob)
        assert steps_to_list(tx, ann) < before + ROUNDS

    with closing(open_database(str(tmp_path / "tomb.db"))) as database:
        database.transact(measure, write=True)
