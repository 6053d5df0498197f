"""What becomes of a player's games when the player is merged with another, or deleted."""

import sys
from itertools import accumulate

from ...common.records import Player, StoredGame
from ...db.database import Tx, marks
from ..feature import FEATURES
from . import store

_GAMES_AT_ONCE = 500
_SEATS_AT_ONCE = 100
_SETTLED_SECONDS = 21 * 24 * 60 * 60
_UNRANKED = "leaderboard = NULL, week = NULL, all_days = NULL"
_TRIED_BY = """EXISTS (SELECT 1 FROM seats AS other
    WHERE other.tomb = seats.tomb AND other.player = ? AND other.only_try = 1)"""
# Whether a game has another player, for whom it has to be kept. A bot that the server plays is nobody.
_SHARED = """EXISTS (SELECT 1 FROM seats AS other
    WHERE other.game = seats.game AND other.player <> seats.player AND other.strength IS NULL)"""


def second_tries(tx: Tx, one: Player, other: Player) -> list[tuple[StoredGame, StoredGame]]:
    """For each daily that both players tried, the game that counts and the one that does not.

    The one first played in counts, since its player had seen none of the tiles.
    """
    both_tried = """SELECT tomb FROM seats AS tried WHERE player = ? AND only_try = 1
        AND EXISTS (SELECT 1 FROM seats WHERE tomb = tried.tomb AND player = ? AND only_try = 1)"""
    tries = store.find(
        tx,
        f"""seats.player IN (?, ?) AND only_try = 1 AND seats.tomb IN ({both_tried})
        ORDER BY seats.tomb, begun_at IS NULL, begun_at, games.key""",
        *(one.key, other.key, other.key, one.key),
    )
    return list(zip(tries[::2], tries[1::2], strict=True))


def move_long_history(tx: Tx, kept: Player, absorbed: Player) -> None:
    """Gives years of games away in short writes, ahead of the merge. After a crash, merging again goes on.

    It takes only games whose owner matters to no other player, and to no open week.
    """
    sql = f"""SELECT game FROM seats JOIN games ON key = game
        WHERE player = ? AND ended IS NOT NULL AND played_at < ?
        AND (starts_at IS NULL OR leaderboard IS NOT NULL) AND NOT {_SHARED}
        AND NOT {_TRIED_BY} ORDER BY game"""
    left = [game for (game,) in tx.rows(sql, absorbed.key, tx.now - _SETTLED_SECONDS, kept.key)]

    def is_due(tx: Tx) -> bool:
        """A deletion that is under way would take the games along. The merge itself calls it off."""
        return len(left) >= _SEATS_AT_ONCE and not tx.row(
            "SELECT 1 FROM deletions WHERE player = ?", kept.key
        )

    def move_batch(tx: Tx) -> bool:
        tx.run_alone()
        if not is_due(tx):
            return False
        games = left[:_SEATS_AT_ONCE]
        theirs = f"player = ? AND game IN ({marks(games)})"
        for table in ("bests", "standings"):
            tx.run(f"DELETE FROM {table} WHERE {theirs}", absorbed.key, *games)
        tx.run(f"UPDATE seats SET {_new_owner(kept)} WHERE {theirs}", kept.key, absorbed.key, *games)
        del left[:_SEATS_AT_ONCE]
        return True

    if is_due(tx):
        tx.restart_after(move_batch)


def _new_owner(kept: Player) -> str:
    """Setting a seat's player has the triggers enter it on their leaderboards."""
    return f"player = ?, {_UNRANKED}" if kept.bot else "player = ?"


def merge(tx: Tx, kept: Player, absorbed: Player) -> None:
    """Gives one player's seats to another.

    A second try is kept as a finished challenge of its tomb. A game between the two ends with no winner.
    """
    both, emptied = (kept.key, absorbed.key), set[str]()
    for _, game in second_tries(tx, kept, absorbed):
        sql = "UPDATE games SET ended = 'by_player', ended_at = ?, why = 'merged'"
        tx.run(f"{sql} WHERE key = ? AND ended IS NULL", tx.now, game.key)
        sql = "UPDATE games SET mode = 'challenge', set_aside = ?"
        tx.run(f"{sql} WHERE key = ?", int(game.begun_at is not None), game.key)
        sql = """DELETE FROM bests WHERE player = ?
            AND (leaderboard = ? OR (game = ? AND leaderboard IN (?, ?))) RETURNING leaderboard"""
        if game.belongs_to(kept):
            week, *others = tx.rows("SELECT week, leaderboard, all_days FROM seats WHERE game = ?", game.key)[
                0
            ]
            emptied.update(name for (name,) in tx.rows(sql, kept.key, week, game.key, *others))
        tx.run(f"UPDATE seats SET {_UNRANKED}, only_try = 0 WHERE game = ?", game.key)
        sql = "DELETE FROM charted" if game.begun_at is None else "UPDATE charted SET chart = 'set aside'"
        tx.run(f"{sql} WHERE game = ?", game.key)
        tx.notify(game.id)
    for game in store.find(tx, "seats.player = ? AND ended IS NULL", absorbed.key):
        if game.belongs_to(kept):
            store.end(tx, game, "cancelled", why="merged")
        store.notify(tx, game)
    theirs = "EXISTS (SELECT 1 FROM seats WHERE game = games.key AND player IN (?, ?))"
    tx.run(f"UPDATE games SET news_for = NULL WHERE news_for IN (?, ?) AND {theirs}", *both, *both)
    tx.run(f"UPDATE seats SET {_new_owner(kept)} WHERE player = ?", *both)
    if emptied:
        # The kept player's other games take the places that their second tries held.
        entered = " OR ".join(f"{column} IN ({marks(emptied)})" for column in ("week", "all_days"))
        tx.run(
            f"UPDATE seats SET player = player WHERE player = ? AND ({entered})", kept.key, *[*emptied] * 2
        )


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
