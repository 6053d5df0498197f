"""Format 4: endings, chambers, finds, digs, claims, notifications, and plainer names."""

from cryptography.hazmat.primitives.asymmetric import ec

from ..database import Tx
from .dialect import Dialect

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

_GAMES_BEGUN = "OLD.begun_at IS NULL AND NEW.begun_at IS NOT NULL AND NEW.ended IS NULL AND NEW.trial = 0"
_MARK_UNFINISHED = "UPDATE seats SET waiting = 'unfinished' WHERE game = NEW.key AND waiting IS NULL;"

# A clock can end a game while its player is away, and so can another player where a feature marked the seat.
_GAMES_ENDED = "OLD.ended IS NULL AND NEW.ended IS NOT NULL"
_MARK_RESULT = """UPDATE seats SET waiting = CASE
    WHEN waiting = 'unfinished' AND NEW.ended = 'time' AND NEW.starts_at IS NOT NULL THEN 'result'
    WHEN waiting <> 'unfinished' AND COALESCE(NEW.why, '') NOT IN ('withdrawn', 'barred', 'merged')
    THEN 'result' END WHERE game = NEW.key;"""


def _games(tx: Tx, dialect: Dialect) -> None:
    """Plainer names, when and why a game ended, and marks of what is waiting that name no mode."""
    for script in (_NAMES, _ENDINGS, _PASSING):
        dialect.run(tx, script)
    dialect.add_trigger(tx, "target_passed", "UPDATE OF score ON seats", _PASSED, _NOTE_PASSING)
    dialect.replace_trigger(tx, "game_begun", "UPDATE OF begun_at ON games", _GAMES_BEGUN, _MARK_UNFINISHED)
    dialect.replace_trigger(tx, "game_ended", "UPDATE OF ended ON games", _GAMES_ENDED, _MARK_RESULT)


# `days` has a bit for each day of the month, the lowest for the first.
_DAILY_TABLES = """
ALTER TABLE games ADD COLUMN unsealed INTEGER NOT NULL DEFAULT 0;
CREATE TABLE days_played (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE, month TEXT NOT NULL, days INTEGER NOT NULL,
    PRIMARY KEY (player, month)) {clustered}
"""
_BIT = "1 << (CAST(substr(day, 9) AS INTEGER) - 1)"
_TRIES = "seats JOIN tombs ON tombs.key = seats.tomb WHERE only_try = 1 AND player IS NOT NULL"
_EARLIER = f"""INSERT INTO days_played SELECT player, substr(day, 1, 7), SUM(DISTINCT {_BIT}) FROM {_TRIES}
    AND (SELECT begun_at FROM games WHERE games.key = game) IS NOT NULL GROUP BY player, substr(day, 1, 7)"""
_DAILY_BEGUN = "OLD.begun_at IS NULL AND NEW.begun_at IS NOT NULL"
_MARK = f"""INSERT INTO days_played SELECT player, substr(day, 1, 7), {_BIT} FROM {_TRIES} AND game = NEW.key
    ON CONFLICT (player, month) DO UPDATE SET days = days_played.days | excluded.days;"""


def _daily(tx: Tx, dialect: Dialect) -> None:
    """A chamber's seal, and the days that each player has played, so that a streak reads no game."""
    dialect.run(tx, _DAILY_TABLES)
    tx.run(_EARLIER)
    dialect.add_trigger(tx, "day_played", "UPDATE OF begun_at ON games", _DAILY_BEGUN, _MARK)


_FINDS_TABLES = """
CREATE TABLE door_modes (mode TEXT PRIMARY KEY) {clustered};
INSERT INTO door_modes VALUES ('classic'), ('relaxed'), ('daily'), ('archive');
CREATE TABLE level_doors (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE, doors BIGINT NOT NULL);
CREATE TABLE chamber_days (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE, day TEXT NOT NULL,
    opened_by BIGINT, stars INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (player, day)) {clustered}
"""

# A daily that a merge has set aside is stored as a challenge.
_COUNTED = """FROM games JOIN seats ON seats.game = games.key JOIN tombs ON tombs.key = games.tomb
    WHERE {which} AND seats.player IS NOT NULL AND seats.strength IS NULL
    AND (games.mode IN (SELECT mode FROM door_modes) OR games.set_aside = 1)"""

_LEVELS = f"""INSERT INTO level_doors SELECT seats.player, SUM({{doors}})
    {_COUNTED} AND COALESCE(tombs.series, '') <> 'short' GROUP BY seats.player
    ON CONFLICT (player) DO UPDATE SET doors = level_doors.doors + excluded.doors"""

# A short daily of the older rules starts on level 4, and its door leads to level 5.
_CHAMBERS = f"""INSERT INTO chamber_days (player, day, opened_by)
    SELECT seats.player, tombs.day, MIN(games.key)
    {_COUNTED} AND tombs.series = 'short' AND (games.unsealed = 1 OR games.level > 4)
    GROUP BY seats.player, tombs.day
    ON CONFLICT (player, day) DO UPDATE
    SET opened_by = COALESCE(chamber_days.opened_by, excluded.opened_by)"""

# Under the older rules, the hard bot gives the star that the door gives now.
_STARS = f"""INSERT INTO chamber_days (player, day, stars)
    SELECT seats.player, tombs.day, MAX(games.unsealed + (
        SELECT COUNT(*) FROM daily_bots JOIN seats AS bot ON bot.game = daily_bots.game
        WHERE daily_bots.tomb = games.tomb AND bot.score < seats.score
            AND (daily_bots.strength <> 'hard' OR tombs.ruleset = 'counted')))
    {_COUNTED} AND tombs.series = 'short' GROUP BY seats.player, tombs.day
    ON CONFLICT (player, day) DO UPDATE
    SET stars = excluded.stars WHERE excluded.stars > chamber_days.stars"""


def _finds(tx: Tx, dialect: Dialect) -> None:
    """Each player's doors and stars. Triggers store them with the move that earns them."""
    dialect.run(tx, _FINDS_TABLES)
    for statement in (_LEVELS, _CHAMBERS, _STARS):
        tx.run(statement.format(which="games.begun_at IS NOT NULL", doors="games.level - 1"))

    def add_trigger(name: str, event: str, when: str, which: str, *statements: str) -> None:
        body = "".join(f"{each};" for each in statements).format(which=which, doors="NEW.level - OLD.level")
        dialect.add_trigger(tx, name, event, when, body)

    opened = "NEW.level > OLD.level OR NEW.unsealed > OLD.unsealed"
    this_game = "games.key = NEW.key"
    add_trigger("door_opened", "UPDATE OF level, unsealed ON games", opened, this_game, _LEVELS, _CHAMBERS)
    # Every game in a day's tomb is in its standings, so that spares most others the work.
    add_trigger(
        "stars_scored", "UPDATE OF score ON seats", "NEW.in_standings = 1", "games.key = NEW.game", _STARS
    )
    add_trigger("stars_from_bot", "INSERT ON daily_bots", "1 = 1", "games.tomb = NEW.tomb", _STARS)


# A row has no figures until its game ends, which spares every other move the work.
_CHARTS_TABLE = """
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
_CHARTS_ENDED = "OLD.ended IS NULL AND NEW.ended IS NOT NULL"
_FILL_IN = """UPDATE charted SET score = (SELECT score FROM seats WHERE seats.game = NEW.key AND number = 0),
    level = NEW.level, played_at = NEW.played_at WHERE game = NEW.key;"""


def _charts(tx: Tx, dialect: Dialect) -> None:
    """Each player's scores by kind of game, so that their best and their median read no game."""
    dialect.run(tx, _CHARTS_TABLE)
    dialect.add_trigger(tx, "game_charted", "UPDATE OF ended ON games", _CHARTS_ENDED, _FILL_IN)


_CHAT_SCRIPT = """
ALTER TABLE chat_posts ADD COLUMN tries INTEGER NOT NULL DEFAULT 1;
ALTER TABLE chat_posts ADD COLUMN retry_at DOUBLE PRECISION;
ALTER TABLE chats DROP COLUMN retry_at;
UPDATE chats SET failures = 1 WHERE failures > 1
"""


def _chat(tx: Tx, dialect: Dialect) -> None:
    """Chat posts: each is tried again by itself, where the whole chat used to pause."""
    dialect.run(tx, _CHAT_SCRIPT)


# The probe's mark is left by a restore.
_STAY_PRIVATE = """INSERT INTO site_settings SELECT 'private', 'on' FROM site
    WHERE probe = ? OR EXISTS (SELECT 1 FROM site_settings WHERE name = 'invite_only' AND value = 'on')
    ON CONFLICT (name) DO UPDATE SET value = 'on'"""

_HOSTING_TABLES = """
DELETE FROM site_settings WHERE name = 'invite_only';
DELETE FROM receipts;
CREATE TABLE deleted_tokens (key {key}, hash {blob} NOT NULL UNIQUE, deleted_at DOUBLE PRECISION NOT NULL)
"""


def _hosting(tx: Tx, dialect: Dialect) -> None:
    """One stored choice of privacy, receipts under a new cipher, and the devices of deleted players."""
    tx.run(_STAY_PRIVATE, b"private")
    dialect.run(tx, _HOSTING_TABLES)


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


def _circles(tx: Tx, dialect: Dialect) -> None:
    """Each circle's dig, what its members have seen of it, and each player's place on the puzzles' path."""
    dialect.run(tx, _DIGS)
    tx.run(_COUNT_PLAYERS, _NO_SCORES)
    dialect.run(tx, _PUZZLES)
    changed = "UPDATE OF begun_at, ended, helped_at ON games"
    dialect.add_trigger(tx, "try_changed", changed, "NEW.mode = 'puzzle'", _DROP_PROGRESS)


# Earlier formats stored such an end only once somebody looked at the duel.
_OVERDUE = """UPDATE games SET ended = 'time', ended_at = ends_at, winner = 1 - to_move, to_move = NULL
    WHERE to_move IS NOT NULL AND ends_at <= ?"""
# A bot's duel that was lost before the first move is kept, like any other result.
_LOST_UNTOUCHED = "UPDATE games SET begun_at = played_at WHERE winner IS NOT NULL AND begun_at IS NULL"


def _duels(tx: Tx, dialect: Dialect) -> None:
    """Duels: a turn no longer runs out by itself, and a refused rematch is remembered."""
    tx.run("ALTER TABLE duels ADD COLUMN refused_by INTEGER")
    tx.run(_OVERDUE, tx.now)
    tx.run(_LOST_UNTOUCHED)


# `racer` only tells one deleted player's rounds from another's.
_RACES_SCRIPT = """
CREATE TABLE race_gaps (
    race BIGINT NOT NULL REFERENCES races ON DELETE CASCADE, racer BIGINT NOT NULL, score BIGINT NOT NULL);
CREATE INDEX race_gaps_by_race ON race_gaps (race);
CREATE TABLE race_leavers (
    race BIGINT NOT NULL REFERENCES races ON DELETE CASCADE,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE, PRIMARY KEY (race, player));
CREATE INDEX race_leavers_by_player ON race_leavers (player)
"""


def _races(tx: Tx, dialect: Dialect) -> None:
    """Races: the gaps that deleted players leave in a result, and who has left a lobby."""
    dialect.run(tx, _RACES_SCRIPT)


_PUSH_SCRIPT = """
CREATE TABLE push_key (secret TEXT PRIMARY KEY);
CREATE TABLE push_subscriptions (
    key {key}, device {blob} NOT NULL UNIQUE REFERENCES tokens ON DELETE CASCADE,
    endpoint TEXT NOT NULL, public_key TEXT NOT NULL, secret TEXT NOT NULL, site TEXT NOT NULL,
    language TEXT NOT NULL, timezone TEXT NOT NULL, kinds TEXT NOT NULL, reminder_hour INTEGER,
    chosen_at DOUBLE PRECISION NOT NULL, look_at DOUBLE PRECISION NOT NULL);
CREATE INDEX push_subscriptions_by_endpoint ON push_subscriptions (endpoint);
CREATE INDEX push_subscriptions_by_look ON push_subscriptions (look_at);
CREATE TABLE push_events (
    key {key}, subscription BIGINT NOT NULL REFERENCES push_subscriptions ON DELETE CASCADE,
    event TEXT NOT NULL, claimed_at DOUBLE PRECISION NOT NULL, tries INTEGER NOT NULL, held INTEGER NOT NULL,
    UNIQUE (subscription, event))
"""


def _push(tx: Tx, dialect: Dialect) -> None:
    """Web Push: the site's key, each device's subscription, and what each has been told."""
    dialect.run(tx, _PUSH_SCRIPT)
    secret = ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value
    tx.run("INSERT INTO push_key VALUES (?)", f"{secret:064x}")


_STEPS = (
    _games,
    _daily,
    _finds,
    _charts,
    _chat,
    _hosting,
    _circles,
    _duels,
    _races,
    _push,
)


def migrate(tx: Tx, dialect: Dialect) -> None:
    for step in _STEPS:
        step(tx, dialect)
