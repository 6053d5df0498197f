"""Format 2: settled results, devices, rounds, weeks, circles and puzzles."""

from datetime import date, timedelta

from ..database import Tx
from .dialect import Dialect

_GAMES = """
ALTER TABLE tombs ADD COLUMN mode TEXT NOT NULL DEFAULT 'practice';
ALTER TABLE tombs ADD COLUMN seconds INTEGER;
UPDATE tombs SET seconds = (SELECT seconds FROM races WHERE races.key = race), mode = CASE
    WHEN day IS NOT NULL THEN 'daily' WHEN race IS NOT NULL THEN 'race' WHEN relaxed = 1 THEN 'relaxed'
    WHEN EXISTS (SELECT 1 FROM games WHERE tomb = tombs.key AND games.mode = 'classic') THEN 'classic'
    ELSE 'practice' END;
ALTER TABLE games ADD COLUMN begun_at DOUBLE PRECISION;
ALTER TABLE games ADD COLUMN set_aside INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN week TEXT;
ALTER TABLE games ADD COLUMN news_for BIGINT REFERENCES players ON DELETE SET NULL;
UPDATE games SET begun_at = played_at WHERE seq > 0 OR (mode = 'daily' AND ended IS NOT NULL);
UPDATE games SET set_aside = 1 WHERE mode = 'challenge' AND rival_score IS NULL AND seq > 0;
DROP INDEX games_by_player;
CREATE INDEX games_by_player ON games (player, key);
DROP INDEX games_by_tomb;
CREATE INDEX games_by_tomb ON games (tomb, mode, player);
CREATE INDEX games_by_week ON games (player, week) WHERE week IS NOT NULL;
CREATE INDEX games_by_news ON games (news_for) WHERE news_for IS NOT NULL;
ALTER TABLE reviews ADD COLUMN engine INTEGER NOT NULL DEFAULT 1;
ALTER TABLE watchers ADD COLUMN playing INTEGER NOT NULL DEFAULT 0
"""

_STANDINGS = """
ALTER TABLE games ADD COLUMN in_standings INTEGER NOT NULL DEFAULT 0;
CREATE TABLE standings (
    tomb BIGINT NOT NULL, player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE, score BIGINT NOT NULL,
    game BIGINT NOT NULL REFERENCES games ON DELETE CASCADE, PRIMARY KEY (player, tomb)) {clustered};
CREATE INDEX standings_by_score ON standings (tomb, score DESC, game);
CREATE INDEX standings_by_game ON standings (game)
"""

_PUZZLES = """
ALTER TABLE tombs ADD COLUMN puzzle TEXT;
ALTER TABLE games ADD COLUMN helped_at DOUBLE PRECISION
"""

_PLAYERS = """
ALTER TABLE tokens ADD COLUMN label TEXT;
ALTER TABLE tokens ADD COLUMN created_at DOUBLE PRECISION;
ALTER TABLE tokens ADD COLUMN seen_at DOUBLE PRECISION;
CREATE TABLE hands (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    game BIGINT NOT NULL REFERENCES games ON DELETE CASCADE, since DOUBLE PRECISION NOT NULL);
CREATE INDEX hands_by_game ON hands (game);
CREATE TABLE recovery_codes (
    hash {blob} PRIMARY KEY, player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE) {clustered};
CREATE INDEX recovery_codes_by_player ON recovery_codes (player)
"""

_SEAT_COLUMNS = """
    key {key}, race BIGINT NOT NULL REFERENCES races ON DELETE CASCADE,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE, house_bot INTEGER NOT NULL,
    game BIGINT REFERENCES games ON DELETE CASCADE, present_until DOUBLE PRECISION NOT NULL"""

# A series is a race and its rematches, known by the key of its first round.
_RACES = """
ALTER TABLE seats ADD COLUMN present_on TEXT;
ALTER TABLE seats ADD COLUMN strength TEXT;
ALTER TABLE seats ADD COLUMN raced_as_id TEXT;
ALTER TABLE seats ADD COLUMN raced_as_name TEXT;
UPDATE seats SET strength = 'medium' WHERE house_bot = 1;
CREATE INDEX seats_by_race ON seats (race);
CREATE INDEX seats_by_server ON seats (present_on) WHERE present_on IS NOT NULL;
CREATE UNIQUE INDEX one_seat_each ON seats (race, player) WHERE raced_as_id IS NULL;
CREATE TABLE servers (id TEXT PRIMARY KEY, alive_until DOUBLE PRECISION NOT NULL);
CREATE {unlogged} TABLE followers (id TEXT NOT NULL, server TEXT NOT NULL, PRIMARY KEY (id, server));
ALTER TABLE races ADD COLUMN bots_on TEXT;
ALTER TABLE races ADD COLUMN series BIGINT;
ALTER TABLE races ADD COLUMN round INTEGER NOT NULL DEFAULT 1;
CREATE INDEX races_by_series ON races (series, round);
CREATE TABLE race_bars (
    series BIGINT NOT NULL REFERENCES races ON DELETE CASCADE,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE, PRIMARY KEY (series, player)) {clustered};
CREATE INDEX race_bars_by_player ON race_bars (player)
"""

_CIRCLES = """
CREATE TABLE circles (
    key {key}, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
    maker BIGINT REFERENCES players ON DELETE SET NULL, created_at DOUBLE PRECISION NOT NULL);
CREATE INDEX circles_by_maker ON circles (maker);
CREATE TABLE old_circle_ids (
    id TEXT PRIMARY KEY, circle BIGINT NOT NULL REFERENCES circles ON DELETE CASCADE) {clustered};
CREATE INDEX old_circle_ids_by_circle ON old_circle_ids (circle);
CREATE TABLE members (
    key {key}, circle BIGINT NOT NULL REFERENCES circles ON DELETE CASCADE,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE, barred INTEGER NOT NULL,
    UNIQUE (circle, player));
CREATE INDEX members_by_player ON members (player)
"""

_HOSTING = """
CREATE TABLE invitations (code TEXT PRIMARY KEY);
CREATE TABLE locked_names (skeleton TEXT PRIMARY KEY)
"""


def _allow_two_seats(tx: Tx, dialect: Dialect) -> None:
    """For two racers who turn out to be one player."""
    if dialect.rebuild:
        dialect.rebuild(tx, "seats", _SEAT_COLUMNS.format(key=dialect.key))
    else:
        tx.run("ALTER TABLE seats DROP CONSTRAINT seats_race_player_key")


def _number_rounds(tx: Tx) -> None:
    rounds: dict[int, tuple[int, int]] = {}
    for key, earlier in tx.rows("SELECT key, rematch_of FROM races ORDER BY key"):
        series, number = rounds.get(earlier, (key, 0))
        rounds[key] = series, number + 1
        tx.run("UPDATE races SET series = ?, round = ? WHERE key = ?", *rounds[key], key)


def _keep_tallies(tx: Tx, dialect: Dialect) -> None:
    """No row stays at zero. Where writers run side by side, they only note changes, and share no row."""
    old_row = "ladder = OLD.ladder AND score = OLD.score"
    count_out = f"""
        DELETE FROM tallies WHERE {old_row} AND players = 1;
        UPDATE tallies SET players = players - 1 WHERE {old_row};"""
    count_in = """
        INSERT INTO tallies VALUES (NEW.ladder, NEW.score, 1)
        ON CONFLICT (ladder, score) DO UPDATE SET players = tallies.players + 1;"""
    tx.run(
        "CREATE TABLE tally_changes (ladder TEXT NOT NULL, score BIGINT NOT NULL, players INTEGER NOT NULL)"
    )
    if dialect.shared:
        count_out = "INSERT INTO tally_changes VALUES (OLD.ladder, OLD.score, -1);"
        count_in = "INSERT INTO tally_changes VALUES (NEW.ladder, NEW.score, 1);"
    dialect.replace_trigger(tx, "best_added", "INSERT ON bests", "TRUE", count_in)
    dialect.replace_trigger(tx, "best_raised", "UPDATE ON bests", "TRUE", count_out + count_in)
    dialect.replace_trigger(tx, "best_removed", "DELETE ON bests", "TRUE", count_out)
    tx.run("DELETE FROM tallies WHERE players = 0")


def _keep_weeks(tx: Tx, dialect: Dialect) -> None:
    """Adds to `bests` each player's total of a week, and their best daily of all."""
    keep_week = """
        INSERT INTO bests SELECT NEW.player, NEW.week,
            SUM(score) - CASE WHEN COUNT(*) = 7 THEN MIN(score) ELSE 0 END, MIN(key)
        FROM games WHERE player = NEW.player AND week = NEW.week
        ON CONFLICT (player, ladder) DO UPDATE SET score = excluded.score;
        INSERT INTO bests VALUES (NEW.player, 'daily', NEW.score, NEW.key)
        ON CONFLICT (player, ladder) DO UPDATE SET score = excluded.score, game = excluded.game
        WHERE excluded.score > bests.score;"""
    counts = "NEW.week IS NOT NULL AND NEW.score > 0"
    dialect.add_trigger(tx, "daily_scored", "UPDATE OF score, player, week ON games", counts, keep_week)
    for tomb, day in tx.rows("SELECT key, day FROM tombs WHERE day IS NOT NULL ORDER BY day"):
        monday = date.fromisoformat(day) - timedelta(date.fromisoformat(day).weekday())
        tx.run("UPDATE games SET week = ? WHERE tomb = ? AND ladder IS NOT NULL", f"week {monday}", tomb)


def _keep_standings(tx: Tx, dialect: Dialect) -> None:
    dialect.run(tx, _STANDINGS)
    keep_best = """
        INSERT INTO standings VALUES (NEW.tomb, NEW.player, NEW.score, NEW.key)
        ON CONFLICT (player, tomb) DO UPDATE SET score = excluded.score, game = excluded.game
        WHERE (excluded.score, standings.game) > (standings.score, excluded.game);"""
    event = "UPDATE OF score, player, in_standings ON games"
    dialect.add_trigger(tx, "standing_changed", event, "NEW.in_standings = 1", keep_best)
    tx.run(
        """UPDATE games SET in_standings = 1 WHERE tomb IN (
        SELECT key FROM tombs WHERE day IS NOT NULL UNION SELECT tomb FROM games WHERE mode = 'challenge')"""
    )


def migrate(tx: Tx, dialect: Dialect) -> None:
    _allow_two_seats(tx, dialect)
    for script in (_GAMES, _PUZZLES, _PLAYERS, _RACES, _CIRCLES, _HOSTING):
        dialect.run(tx, script)
    _number_rounds(tx)
    _keep_tallies(tx, dialect)
    _keep_weeks(tx, dialect)
    _keep_standings(tx, dialect)
