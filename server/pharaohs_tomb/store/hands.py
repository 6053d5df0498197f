"""The game that each player last started or opened."""

from ..common.records import Player, StoredGame
from . import games
from .database import Tx


def take_up(tx: Tx, game: StoredGame) -> None:
    tx.run(
        """INSERT INTO hands VALUES (?, ?, ?)
        ON CONFLICT (player) DO UPDATE SET game = excluded.game, since = excluded.since""",
        *(game.player.key, game.key, tx.now),
    )


def latest(tx: Tx, player: Player) -> StoredGame | None:
    """The game last taken up, or one that has been moved in since."""
    key, since = tx.row("SELECT game, since FROM hands WHERE player = ?", player.key) or (None, 0.0)
    moved_in = "games.player = ? AND seq > 0 AND played_at > ? ORDER BY played_at DESC"
    return games.find_one(tx, moved_in, player.key, since) or (games.with_key(tx, key) if key else None)


def join(tx: Tx, kept: Player, absorbed: Player) -> None:
    """What either device merely has open gives way to the game last moved in."""
    tx.run("DELETE FROM hands WHERE player IN (?, ?)", kept.key, absorbed.key)
