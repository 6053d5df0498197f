"""Each player's scores by kind of game, so that their best and their median read no game."""

from ...database import Tx
from ..dialect import Dialect

# A row has no figures until its game ends, which spares every other move the work.
_TABLE = """
CREATE TABLE charted (
    game BIGINT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE, chart TEXT NOT NULL,
    score BIGINT, level INTEGER, played_at DOUBLE PRECISION) {clustered};
INSERT INTO charted SELECT game, player,
    CASE WHEN set_aside = 1 THEN 'set aside' WHEN series = 'short' THEN 'daily' ELSE 'classic' END,
    CASE WHEN ended IS NOT NULL THEN score END, level, played_at
    FROM seats JOIN games ON games.key = game JOIN tombs ON tombs.key = games.tomb
    WHERE player IS NOT NULL AND strength IS NULL AND (games.mode IN ('classic', 'daily') OR set_aside = 1);
CREATE INDEX charted_by_score ON charted (player, chart, score, level);
CREATE INDEX charted_by_time ON charted (player, chart, played_at);
UPDATE seats SET waiting = 'unfinished' WHERE waiting IS NULL AND game IN (
    SELECT key FROM games WHERE begun_at IS NOT NULL AND ended IS NULL AND ends_at IS NULL AND trial = 0)
"""
_ENDED = "OLD.ended IS NULL AND NEW.ended IS NOT NULL"
_FILL_IN = """UPDATE charted SET score = (SELECT score FROM seats WHERE seats.game = NEW.key AND number = 0),
    level = NEW.level, played_at = NEW.played_at WHERE game = NEW.key;"""


def migrate(tx: Tx, dialect: Dialect) -> None:
    dialect.run(tx, _TABLE)
    dialect.add_trigger(tx, "game_charted", "UPDATE OF ended ON games", _ENDED, _FILL_IN)
