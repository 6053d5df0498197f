"""Players' tries at puzzles, which are games."""

from collections.abc import Sequence
from typing import NamedTuple

from ...common.records import Ending, Player, StoredGame
from ...db.database import Tx, marks


class Try(NamedTuple):
    player: int
    puzzle: str
    ended: Ending | None
    begun_at: float
    played_at: float
    helped_at: float | None
    game: int = 0

    @property
    def solved(self) -> bool:
        return self.ended == "solved"


_TRIES = f"""SELECT {", ".join(Try._fields)} FROM seats JOIN games ON games.key = game
    WHERE begun_at IS NOT NULL AND {{}} ORDER BY begun_at, game"""
"""The oldest first. A game with no move and no help is not a try."""


def tries_at(tx: Tx, players: Sequence[int], puzzles: Sequence[str]) -> list[Try]:
    sql = _TRIES.format(f"player IN ({marks(players)}) AND puzzle IN ({marks(puzzles)})")
    return list(map(Try._make, tx.rows(sql, *players, *puzzles))) if players and puzzles else []


def tries_after(tx: Tx, player: Player, game: int) -> list[Try]:
    sql = _TRIES.format("player = ? AND puzzle IS NOT NULL AND game > ?")
    return list(map(Try._make, tx.rows(sql, player.key, game)))


def kept_progress(tx: Tx, player: Player) -> tuple[int, str]:
    """The key of the last game that is summed up, and the sum as JSON."""
    row = tx.row("SELECT last_game, progress FROM puzzle_progress WHERE player = ?", player.key)
    return (row[0], row[1]) if row else (0, "{}")


def keep_progress(tx: Tx, player: Player, last_game: int, progress: str) -> None:
    sql = """INSERT INTO puzzle_progress VALUES (?, ?, ?)
        ON CONFLICT (player) DO UPDATE SET last_game = excluded.last_game, progress = excluded.progress"""
    tx.run(sql, player.key, last_game, progress)


def forget_progress(tx: Tx, kept: Player, absorbed: Player) -> None:
    tx.run("DELETE FROM puzzle_progress WHERE player = ?", kept.key)


def open_game(tx: Tx, player: Player, puzzle: str, last_summed: int) -> str | None:
    """The id of the player's latest game at a puzzle, if it is not over.

    An old one that they only looked at is passed over, since playing it would undo their summed progress.
    """
    sql = """SELECT id, ended IS NULL AND (begun_at IS NOT NULL OR key > ?) FROM games
        WHERE key = (SELECT MAX(game + 0) FROM seats WHERE player = ? AND puzzle = ?)"""
    row = tx.row(sql, last_summed, player.key, puzzle)
    return row[0] if row and row[1] else None


def note_help(tx: Tx, game: StoredGame) -> None:
    sql = (
        "UPDATE games SET helped_at = COALESCE(helped_at, ?), begun_at = COALESCE(begun_at, ?) WHERE key = ?"
    )
    tx.run(sql, tx.now, tx.now, game.key)
