"""Duels: a turn no longer runs out by itself, and a refused rematch is remembered."""

from ...database import Tx
from ..dialect import Dialect

# Earlier formats stored such an end only once somebody looked at the duel.
_OVERDUE = """UPDATE games SET ended = 'time', ended_at = ends_at, winner = 1 - to_move, to_move = NULL
    WHERE to_move IS NOT NULL AND ends_at <= ?"""
# A bot's duel that was lost before the first move is kept, like any other result.
_LOST_UNTOUCHED = "UPDATE games SET begun_at = played_at WHERE winner IS NOT NULL AND begun_at IS NULL"


def migrate(tx: Tx, dialect: Dialect) -> None:
    tx.run("ALTER TABLE duels ADD COLUMN refused_by INTEGER")
    tx.run(_OVERDUE, tx.now)
    tx.run(_LOST_UNTOUCHED)
