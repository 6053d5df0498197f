"""Races: the gaps that deleted players leave in a result, and who has left a lobby."""

from ...database import Tx
from ..dialect import Dialect

# `racer` only tells one deleted player's rounds from another's.
_SCRIPT = """
CREATE TABLE race_gaps (
    race BIGINT NOT NULL REFERENCES races ON DELETE CASCADE, racer BIGINT NOT NULL, score BIGINT NOT NULL);
CREATE INDEX race_gaps_by_race ON race_gaps (race);
CREATE TABLE race_leavers (
    race BIGINT NOT NULL REFERENCES races ON DELETE CASCADE,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE, PRIMARY KEY (race, player));
CREATE INDEX race_leavers_by_player ON race_leavers (player)
"""


def migrate(tx: Tx, dialect: Dialect) -> None:
    dialect.run(tx, _SCRIPT)
