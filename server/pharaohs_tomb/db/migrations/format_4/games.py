"""Plainer names, when and why a game ended, and marks of what is waiting that name no mode."""

from ...database import Tx
from ..dialect import Dialect

_NAMES = """
ALTER TABLE hands RENAME TO current_games;
ALTER TABLE race_bars RENAME TO race_bans;
ALTER TABLE games RENAME COLUMN rival TO challenged;
ALTER TABLE games RENAME COLUMN rival_score TO challenged_score
"""

# These stay null where the last move ended the game, which spares every move the work.
_ENDINGS = """
ALTER TABLE games ADD COLUMN ended_at DOUBLE PRECISION;
ALTER TABLE games ADD COLUMN why TEXT;
ALTER TABLE games ADD COLUMN ended_by INTEGER;
UPDATE games SET ended_at = ends_at WHERE ended = 'time'
"""

# A challenge that never passes its target is then never read as news.
_PASSING = """
ALTER TABLE games ADD COLUMN passed_at DOUBLE PRECISION;
ALTER TABLE seats ADD COLUMN to_beat BIGINT;
UPDATE seats SET to_beat = (SELECT challenged_score FROM games WHERE key = game)
    WHERE game IN (SELECT key FROM games WHERE news_for IS NOT NULL);
UPDATE games SET passed_at = played_at WHERE key IN (SELECT game FROM seats WHERE score > to_beat);
DROP INDEX games_by_news;
CREATE INDEX games_by_news ON games (news_for, passed_at) WHERE news_for IS NOT NULL
"""
_PASSED = "NEW.score > NEW.to_beat AND OLD.score <= NEW.to_beat"
_NOTE_PASSING = "UPDATE games SET passed_at = played_at WHERE key = NEW.game;"

_BEGUN = "OLD.begun_at IS NULL AND NEW.begun_at IS NOT NULL AND NEW.ended IS NULL AND NEW.trial = 0"
_MARK_UNFINISHED = "UPDATE seats SET waiting = 'unfinished' WHERE game = NEW.key AND waiting IS NULL;"

# A clock can end a game while its player is away, and so can another player where a feature marked the seat.
_ENDED = "OLD.ended IS NULL AND NEW.ended IS NOT NULL"
_MARK_RESULT = """UPDATE seats SET waiting = CASE
    WHEN waiting = 'unfinished' AND NEW.ended = 'time' AND NEW.starts_at IS NOT NULL THEN 'result'
    WHEN waiting <> 'unfinished' AND COALESCE(NEW.why, '') NOT IN ('withdrawn', 'barred', 'merged')
    THEN 'result' END WHERE game = NEW.key;"""


def migrate(tx: Tx, dialect: Dialect) -> None:
    for script in (_NAMES, _ENDINGS, _PASSING):
        dialect.run(tx, script)
    dialect.add_trigger(tx, "target_passed", "UPDATE OF score ON seats", _PASSED, _NOTE_PASSING)
    dialect.replace_trigger(tx, "game_begun", "UPDATE OF begun_at ON games", _BEGUN, _MARK_UNFINISHED)
    dialect.replace_trigger(tx, "game_ended", "UPDATE OF ended ON games", _ENDED, _MARK_RESULT)
