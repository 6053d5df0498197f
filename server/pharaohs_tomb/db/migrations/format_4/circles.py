"""Each circle's dig, what its members have seen of it, and where each player stands on the puzzles' path."""

from ...database import Tx
from ..dialect import Dialect

# `players` is how many members played in that week, which sets the next one's goal.
_DIGS = """
CREATE TABLE circle_digs (
    circle BIGINT NOT NULL REFERENCES circles ON DELETE CASCADE, monday TEXT NOT NULL,
    players INTEGER NOT NULL, doors INTEGER NOT NULL, opened INTEGER NOT NULL,
    PRIMARY KEY (circle, monday)) {clustered};
ALTER TABLE circle_weeks ADD COLUMN doors INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN leaders_seen TEXT;
ALTER TABLE members ADD COLUMN seal_told TEXT NOT NULL DEFAULT '';
ALTER TABLE members ADD COLUMN seal_seen TEXT NOT NULL DEFAULT ''
"""

_COUNT_PLAYERS = """
INSERT INTO circle_digs SELECT circle, monday, COUNT(DISTINCT player), 0, 0 FROM circle_weeks
WHERE days NOT LIKE ? GROUP BY circle, monday"""
_NO_SCORES = "[[null,null,null,null,null,null,null]%"

# `progress` is JSON: the sum of a player's tries up to that game. It is dropped if one of those changes.
_PUZZLES = """
CREATE TABLE puzzle_progress (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    last_game BIGINT NOT NULL, progress TEXT NOT NULL);
CREATE INDEX seats_of_puzzles ON seats (player, game) WHERE puzzle IS NOT NULL
"""
_DROP_PROGRESS = """DELETE FROM puzzle_progress
    WHERE player = (SELECT player FROM seats WHERE game = NEW.key) AND last_game >= NEW.key;"""


def migrate(tx: Tx, dialect: Dialect) -> None:
    dialect.run(tx, _DIGS)
    tx.run(_COUNT_PLAYERS, _NO_SCORES)
    dialect.run(tx, _PUZZLES)
    changed = "UPDATE OF begun_at, ended, helped_at ON games"
    dialect.add_trigger(tx, "try_changed", changed, "NEW.mode = 'puzzle'", _DROP_PROGRESS)
