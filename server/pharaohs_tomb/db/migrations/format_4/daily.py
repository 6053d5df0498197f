"""A chamber's seal, and the days that each player has played, so that a streak reads no game."""

from ...database import Tx
from ..dialect import Dialect

# `days` has a bit for each day of the month, the lowest for the first.
_TABLES = """
ALTER TABLE games ADD COLUMN unsealed INTEGER NOT NULL DEFAULT 0;
CREATE TABLE days_played (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE, month TEXT NOT NULL, days INTEGER NOT NULL,
    PRIMARY KEY (player, month)) {clustered}
"""
_BIT = "1 << (CAST(substr(day, 9) AS INTEGER) - 1)"
_TRIES = "seats JOIN tombs ON tombs.key = seats.tomb WHERE only_try = 1 AND player IS NOT NULL"
_EARLIER = f"""INSERT INTO days_played SELECT player, substr(day, 1, 7), SUM(DISTINCT {_BIT}) FROM {_TRIES}
    AND (SELECT begun_at FROM games WHERE games.key = game) IS NOT NULL GROUP BY player, substr(day, 1, 7)"""
_BEGUN = "OLD.begun_at IS NULL AND NEW.begun_at IS NOT NULL"
_MARK = f"""INSERT INTO days_played SELECT player, substr(day, 1, 7), {_BIT} FROM {_TRIES} AND game = NEW.key
    ON CONFLICT (player, month) DO UPDATE SET days = days_played.days | excluded.days;"""


def migrate(tx: Tx, dialect: Dialect) -> None:
    dialect.run(tx, _TABLES)
    tx.run(_EARLIER)
    dialect.add_trigger(tx, "day_played", "UPDATE OF begun_at ON games", _BEGUN, _MARK)
