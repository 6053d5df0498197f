"""Finished reviews, as the JSON that is sent."""

from ..common.records import StoredGame
from .database import Tx


def of(tx: Tx, game: StoredGame, engine: int) -> bytes | None:
    """The review by that version of the engine, or a later one."""
    sql = "SELECT review FROM reviews WHERE game = ? AND engine >= ?"
    review: bytes | None = tx.value(sql, game.key, engine)
    return review


def keep(tx: Tx, game: StoredGame, engine: int, review: bytes) -> None:
    tx.run(
        """INSERT INTO reviews (game, engine, review) VALUES (?, ?, ?) ON CONFLICT (game)
        DO UPDATE SET engine = excluded.engine, review = excluded.review
        WHERE reviews.engine < excluded.engine""",
        game.key,
        engine,
        review,
    )
