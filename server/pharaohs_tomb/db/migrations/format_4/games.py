"""Plainer names, and marks of what is waiting that name no mode."""

from ...database import Tx
from ..dialect import Dialect

_NAMES = """
ALTER TABLE hands RENAME TO current_games;
ALTER TABLE race_bars RENAME TO race_bans;
ALTER TABLE games RENAME COLUMN rival TO challenged;
ALTER TABLE games RENAME COLUMN rival_score TO challenged_score
"""

_BEGUN = "OLD.begun_at IS NULL AND NEW.begun_at IS NOT NULL AND NEW.ended IS NULL AND NEW.trial = 0"
_MARK_UNFINISHED = "UPDATE seats SET waiting = 'unfinished' WHERE game = NEW.key AND waiting IS NULL;"

# A clock can end a game while its player is away, and so can another player where a feature marked the seat.
_ENDED = "OLD.ended IS NULL AND NEW.ended IS NOT NULL"
_MARK_RESULT = """UPDATE seats SET waiting = CASE
    WHEN waiting = 'unfinished' AND NEW.ended = 'time' AND NEW.starts_at IS NOT NULL THEN 'result'
    WHEN waiting <> 'unfinished' AND NEW.ended <> 'cancelled' AND NEW.begun_at IS NOT NULL THEN 'result'
    END WHERE game = NEW.key;"""


def migrate(tx: Tx, dialect: Dialect) -> None:
    dialect.run(tx, _NAMES)
    dialect.replace_trigger(tx, "game_begun", "UPDATE OF begun_at ON games", _BEGUN, _MARK_UNFINISHED)
    dialect.replace_trigger(tx, "game_ended", "UPDATE OF ended ON games", _ENDED, _MARK_RESULT)
