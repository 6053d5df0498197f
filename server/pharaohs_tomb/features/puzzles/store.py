"""Players' tries at puzzles, which are games."""

from collections.abc import Sequence
from typing import NamedTuple

from ...common.records import Ending, Player, StoredGame
from ...core.games.store import find_one
from ...db.database import Tx, marks


class Try(NamedTuple):
    player: int
    puzzle: str
    ended: Ending | None
    begun_at: float
    played_at: float
    helped_at: float | None

    @property
    def solved(self) -> bool:
        return self.ended == "solved"


def tries_of(tx: Tx, players: Sequence[int], puzzles: Sequence[str] = ()) -> list[Try]:
    """These players' tries, oldest first, at the puzzles named or at any.

    A game with no move and no help is not a try.
    """
    named = f"puzzle IN ({marks(puzzles)})" if puzzles else "puzzle IS NOT NULL"
    sql = f"""SELECT {", ".join(Try._fields)} FROM seats JOIN games ON games.key = game
        WHERE player IN ({marks(players)}) AND {named} AND begun_at IS NOT NULL
        ORDER BY begun_at, games.key"""
    return [Try._make(row) for row in tx.rows(sql, *players, *puzzles)] if players else []


def latest_game(tx: Tx, player: Player, puzzle: str) -> StoredGame | None:
    return find_one(tx, "seats.player = ? AND seats.puzzle = ? ORDER BY games.key DESC", player.key, puzzle)


def note_help(tx: Tx, game: StoredGame) -> None:
    sql = (
        "UPDATE games SET helped_at = COALESCE(helped_at, ?), begun_at = COALESCE(begun_at, ?) WHERE key = ?"
    )
    tx.run(sql, tx.now, tx.now, game.key)
