"""Finished reviews, as the JSON that is sent."""

from ..common.records import StoredGame
from .database import Tx


def of(tx: Tx, game: StoredGame) -> bytes | None:
    review: bytes | None = tx.value("SELECT review FROM reviews WHERE game = ?", game.key)
    return review


def keep(tx: Tx, game: StoredGame, review: bytes) -> None:
    tx.run("INSERT INTO reviews (game, review) VALUES (?, ?) ON CONFLICT DO NOTHING", game.key, review)
