"""Format 1: players, games and their moves, races and leaderboards."""

import secrets

from ..database import Tx
from .dialect import Dialect

# A tomb is a seed with its starting position. A game shares it with its challenges, its race or its day.
# A ladder is a leaderboard: 'classic' or a day. `tallies` counts the players on each score of a ladder,
# so that finding a rank does not take longer as players arrive.
_TABLES_1 = """
CREATE TABLE site (id TEXT NOT NULL, probe {blob});
CREATE TABLE players (
    key {key}, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL, bot INTEGER NOT NULL,
    created_at DOUBLE PRECISION NOT NULL);
CREATE TABLE tokens (
    hash {blob} PRIMARY KEY, player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE) {clustered};
CREATE INDEX tokens_by_player ON tokens (player);
CREATE TABLE device_codes (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE, hash {blob} NOT NULL UNIQUE,
    expires_at DOUBLE PRECISION NOT NULL);
CREATE TABLE races (
    key {key}, id TEXT NOT NULL UNIQUE, host BIGINT REFERENCES players ON DELETE SET NULL,
    seconds INTEGER NOT NULL, level INTEGER NOT NULL, created_at DOUBLE PRECISION NOT NULL,
    starts_at DOUBLE PRECISION, rematch_of BIGINT UNIQUE REFERENCES races ON DELETE SET NULL);
CREATE INDEX races_by_host ON races (host);
CREATE INDEX races_by_start ON races (starts_at);
CREATE TABLE tombs (
    key {key}, rules INTEGER NOT NULL, seed {blob} NOT NULL, relaxed INTEGER NOT NULL, start {blob} NOT NULL,
    day TEXT, race BIGINT REFERENCES races);
CREATE UNIQUE INDEX tombs_by_day ON tombs (day) WHERE day IS NOT NULL;
CREATE INDEX tombs_by_race ON tombs (race) WHERE race IS NOT NULL;
CREATE TABLE games (
    key {key}, id TEXT NOT NULL UNIQUE, player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    tomb BIGINT NOT NULL REFERENCES tombs, mode TEXT NOT NULL, ladder TEXT,
    rival BIGINT REFERENCES games ON DELETE SET NULL, rival_score BIGINT,
    starts_at DOUBLE PRECISION, ends_at DOUBLE PRECISION, played_at DOUBLE PRECISION NOT NULL,
    seq INTEGER NOT NULL, score BIGINT NOT NULL, level INTEGER NOT NULL, ended TEXT, state {blob} NOT NULL);
CREATE INDEX games_by_player ON games (player);
CREATE INDEX games_by_tomb ON games (tomb);
CREATE INDEX games_by_rival ON games (rival) WHERE rival IS NOT NULL;
CREATE UNIQUE INDEX one_daily_each ON games (player, tomb) WHERE mode = 'daily';
CREATE TABLE moves (
    game BIGINT NOT NULL REFERENCES games ON DELETE CASCADE, seq INTEGER NOT NULL, action SMALLINT NOT NULL,
    PRIMARY KEY (game, seq)) {clustered};
CREATE TABLE checkpoints (
    game BIGINT NOT NULL REFERENCES games ON DELETE CASCADE, seq INTEGER NOT NULL, state {blob} NOT NULL,
    PRIMARY KEY (game, seq)) {clustered};
CREATE TABLE reviews (game BIGINT PRIMARY KEY REFERENCES games ON DELETE CASCADE, review {blob} NOT NULL);
CREATE TABLE seats (
    key {key}, race BIGINT NOT NULL REFERENCES races ON DELETE CASCADE,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE, house_bot INTEGER NOT NULL,
    game BIGINT REFERENCES games ON DELETE CASCADE, present_until DOUBLE PRECISION NOT NULL,
    UNIQUE (race, player));
CREATE INDEX seats_by_player ON seats (player);
CREATE INDEX seats_by_game ON seats (game);
CREATE TABLE watchers (
    game BIGINT NOT NULL, server TEXT NOT NULL, count INTEGER NOT NULL, expires_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (game, server));
CREATE TABLE bests (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE, ladder TEXT NOT NULL, score BIGINT NOT NULL,
    game BIGINT NOT NULL, PRIMARY KEY (player, ladder)) {clustered};
CREATE INDEX bests_by_score ON bests (ladder, score DESC, game);
CREATE TABLE tallies (
    ladder TEXT NOT NULL, score BIGINT NOT NULL, players INTEGER NOT NULL,
    PRIMARY KEY (ladder, score)) {clustered}
"""


def migrate(tx: Tx, dialect: Dialect) -> None:
    keep_best = """
        INSERT INTO bests VALUES (NEW.player, NEW.ladder, NEW.score, NEW.key)
        ON CONFLICT (player, ladder) DO UPDATE SET score = excluded.score, game = excluded.game
        WHERE excluded.score > bests.score;"""
    count_in = """
        INSERT INTO tallies VALUES (NEW.ladder, NEW.score, 1)
        ON CONFLICT (ladder, score) DO UPDATE SET players = tallies.players + 1;"""
    count_out = "UPDATE tallies SET players = players - 1 WHERE ladder = OLD.ladder AND score = OLD.score;"
    ranked = "NEW.ladder IS NOT NULL AND NEW.score > 0"
    for statement in [
        *_TABLES_1.format(**dialect._asdict()).split(";"),
        *dialect.trigger("game_scored", "UPDATE OF score, player ON games", ranked, keep_best),
        *dialect.trigger("best_added", "INSERT ON bests", "TRUE", count_in),
        *dialect.trigger("best_raised", "UPDATE ON bests", "TRUE", count_out + count_in),
        *dialect.trigger("best_removed", "DELETE ON bests", "TRUE", count_out),
    ]:
        tx.run(statement)
    tx.run("INSERT INTO site (id) VALUES (?)", secrets.token_hex(4))
