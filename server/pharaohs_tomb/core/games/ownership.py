"""What becomes of a player's games when the player is merged with another, or deleted."""

import sys
from itertools import accumulate

from ...common.records import Player, StoredGame
from ...db.database import Tx, marks
from ..feature import FEATURES
from . import store

_GAMES_AT_ONCE = 500
# Whether a game has another player, for whom it has to be kept. A bot that the server plays is nobody.
_SHARED = """EXISTS (SELECT 1 FROM seats AS other
    WHERE other.game = seats.game AND other.player <> seats.player AND other.strength IS NULL)"""


def second_tries(tx: Tx, one: Player, other: Player) -> list[tuple[StoredGame, StoredGame]]:
    """For each daily that both players tried, the game that counts and the one that does not.

    The one first played in counts, since its player had seen none of the tiles.
    """
    theirs = "seats.player IN (?, ?) AND only_try = 1"
    tries = store.find(
        tx,
        f"""{theirs} AND seats.tomb IN (
            SELECT tomb FROM seats WHERE {theirs} GROUP BY tomb HAVING COUNT(*) > 1)
        ORDER BY seats.tomb, begun_at IS NULL, begun_at, games.key""",
        *(one.key, other.key) * 2,
    )
    return list(zip(tries[::2], tries[1::2], strict=True))


def merge(tx: Tx, kept: Player, absorbed: Player) -> None:
    """Gives one player's seats to another.

    A second try is kept as a finished challenge of its tomb. A game between the two ends with no winner.
    """
    both, unranked = (kept.key, absorbed.key), "leaderboard = NULL, week = NULL, all_days = NULL"
    for _, game in second_tries(tx, kept, absorbed):
        sql = "UPDATE games SET ended = 'by_player', ended_at = ?, why = 'merged'"
        tx.run(f"{sql} WHERE key = ? AND ended IS NULL", tx.now, game.key)
        sql = "UPDATE games SET mode = 'challenge', set_aside = ?"
        tx.run(f"{sql} WHERE key = ?", int(game.begun_at is not None), game.key)
        tx.run(f"UPDATE seats SET {unranked}, only_try = 0 WHERE game = ?", game.key)
        sql = "DELETE FROM charted" if game.begun_at is None else "UPDATE charted SET chart = 'set aside'"
        tx.run(f"{sql} WHERE game = ?", game.key)
        tx.notify(game.id)
    for game in store.find(tx, "seats.player = ? AND ended IS NULL", absorbed.key):
        if game.belongs_to(kept):
            store.end(tx, game, "cancelled", why="merged")
        store.notify(tx, game)
    if kept.bot:
        tx.run(f"UPDATE seats SET {unranked} WHERE player = ?", absorbed.key)
    theirs = "key IN (SELECT game FROM seats WHERE player IN (?, ?))"
    tx.run(f"UPDATE games SET news_for = NULL WHERE news_for IN (?, ?) AND {theirs}", *both, *both)
    # Setting a seat's player has the triggers enter it in `bests`, so this makes those rows afresh.
    tx.run("DELETE FROM bests WHERE player = ?", kept.key)
    tx.run("UPDATE seats SET player = ? WHERE player IN (?, ?)", kept.key, *both)


def delete_some(tx: Tx, player: Player, most_games: int, most_moves: int) -> bool:
    """Deletes a batch of the games that no other player shares. Tells whether there were any."""
    tx.run_alone()
    rows = tx.rows(
        f"""SELECT key, id, seq FROM seats JOIN games ON key = game
        WHERE player = ? AND NOT {_SHARED} ORDER BY game LIMIT ?""",
        *(player.key, most_games),
    )
    moves_before = accumulate((seq for *_, seq in rows), initial=0)
    doomed = {
        key: game_id
        for (key, game_id, _), moves in zip(rows, moves_before, strict=False)
        if moves < most_moves
    }
    if doomed:
        for feature in FEATURES:
            feature.before_deleting_games(tx, list(doomed))
        tx.notify(*doomed.values())
        tx.run(f"DELETE FROM games WHERE key IN ({marks(doomed)})", *doomed)
    return bool(doomed)


def leave_all(tx: Tx, player: Player) -> None:
    """Deletes the games that are theirs alone, and resigns those that another player keeps."""
    while delete_some(tx, player, _GAMES_AT_ONCE, sys.maxsize):
        pass
    for game in store.find(tx, "seats.player = ?", player.key):
        if not game.ended and (seat := game.seat_of(player)):
            store.give_up(tx, game, seat.number, "left")
        store.notify(tx, game)
