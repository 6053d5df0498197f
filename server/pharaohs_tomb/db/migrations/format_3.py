"""Format 3: seats, duels, the short daily, circles' weeks, chats, receipts, and marks of what is waiting."""

from collections.abc import Callable
from datetime import UTC, datetime

from ..database import Tx
from .dialect import Dialect

_OLD_TRIGGERS = (
    "game_scored",
    "daily_scored",
    "standing_changed",
    "best_added",
    "best_raised",
    "best_removed",
)

_NAMES = """
ALTER TABLE seats RENAME TO racers;
DROP INDEX seats_by_player;
DROP INDEX seats_by_game;
DROP INDEX seats_by_race;
DROP INDEX seats_by_server;
DROP INDEX one_seat_each;
CREATE INDEX racers_by_player ON racers (player);
CREATE INDEX racers_by_game ON racers (game);
CREATE INDEX racers_by_race ON racers (race);
CREATE INDEX racers_by_server ON racers (present_on) WHERE present_on IS NOT NULL;
CREATE UNIQUE INDEX one_racer_each ON racers (race, player) WHERE raced_as_id IS NULL;
ALTER TABLE races RENAME COLUMN series TO first_round;
ALTER TABLE race_bars RENAME COLUMN series TO first_round;
ALTER TABLE bests RENAME COLUMN ladder TO leaderboard;
ALTER TABLE tallies RENAME COLUMN ladder TO leaderboard;
ALTER TABLE tally_changes RENAME COLUMN ladder TO leaderboard
"""

_TOMBS = """
ALTER TABLE tombs ADD COLUMN ruleset TEXT NOT NULL DEFAULT 'classic';
ALTER TABLE tombs ADD COLUMN series TEXT;
UPDATE tombs SET series = CASE WHEN day IS NOT NULL THEN 'long' END,
    ruleset = CASE WHEN puzzle IS NOT NULL THEN 'puzzle' WHEN relaxed = 1 THEN 'relaxed' ELSE 'classic' END;
ALTER TABLE tombs DROP COLUMN relaxed;
DROP INDEX tombs_by_day;
CREATE UNIQUE INDEX tombs_by_day ON tombs (day, series) WHERE day IS NOT NULL
"""

# A seat repeats its game's tomb and puzzle, so that an index finds one player's games there.
# `leaderboard`, `week` and `all_days` name the leaderboards that its score counts on.
_SEATS = """
CREATE TABLE seats (
    game BIGINT NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL,
    player BIGINT REFERENCES players ON DELETE SET NULL, score BIGINT NOT NULL, strength TEXT,
    tomb BIGINT NOT NULL, puzzle TEXT, only_try INTEGER NOT NULL, in_standings INTEGER NOT NULL,
    leaderboard TEXT, week TEXT, all_days TEXT, PRIMARY KEY (game, number)) {clustered};
INSERT INTO seats SELECT games.key, 0, player, score, NULL, tomb, puzzle,
    CASE WHEN games.mode = 'daily' THEN 1 ELSE 0 END, in_standings,
    ladder, week, CASE WHEN week IS NOT NULL THEN 'daily' END
    FROM games JOIN tombs ON tombs.key = tomb;
CREATE INDEX seats_by_player ON seats (player, game);
CREATE INDEX seats_by_tomb ON seats (player, tomb, game);
CREATE INDEX seats_by_week ON seats (player, week) WHERE week IS NOT NULL;
CREATE INDEX seats_by_puzzle ON seats (player, puzzle) WHERE puzzle IS NOT NULL;
CREATE UNIQUE INDEX one_try_each ON seats (tomb, player) WHERE only_try = 1;
DROP INDEX games_by_player;
DROP INDEX games_by_tomb;
DROP INDEX games_by_week;
DROP INDEX one_daily_each
"""

_GAME_COLUMNS = """
    key {key}, id TEXT NOT NULL UNIQUE, tomb BIGINT NOT NULL REFERENCES tombs, mode TEXT NOT NULL,
    rival BIGINT REFERENCES games ON DELETE SET NULL, rival_score BIGINT,
    starts_at DOUBLE PRECISION, ends_at DOUBLE PRECISION, played_at DOUBLE PRECISION NOT NULL,
    seq INTEGER NOT NULL, level INTEGER NOT NULL, ended TEXT, state {blob} NOT NULL,
    begun_at DOUBLE PRECISION, set_aside INTEGER NOT NULL DEFAULT 0,
    news_for BIGINT REFERENCES players ON DELETE SET NULL, helped_at DOUBLE PRECISION"""

_GAMES = """
ALTER TABLE games ADD COLUMN winner INTEGER;
ALTER TABLE games ADD COLUMN to_move INTEGER;
CREATE INDEX games_by_tomb ON games (tomb, mode)
"""

# A week's row once named its player's first game of that week, which pruning took if it was untouched.
_LOST_PLACES = """
UPDATE bests SET game = (
    SELECT MIN(game) FROM seats WHERE seats.player = bests.player AND week = bests.leaderboard AND score > 0)
WHERE leaderboard LIKE ? AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.game = bests.game AND score > 0)
    AND EXISTS (
        SELECT 1 FROM seats WHERE seats.player = bests.player AND week = bests.leaderboard AND score > 0)
"""


def _drop_moved_columns(tx: Tx, dialect: Dialect) -> None:
    if dialect.rebuild:
        dialect.rebuild(tx, "games", _GAME_COLUMNS.format(key=dialect.key, blob=dialect.blob))
    else:
        for column in ("player", "score", "ladder", "week", "in_standings"):
            tx.run(f"ALTER TABLE games DROP COLUMN {column}")


def _keep_tallies(tx: Tx, dialect: Dialect) -> None:
    """No row stays at zero. Where writers run side by side, they only note changes, and share no row."""
    old_row = "leaderboard = OLD.leaderboard AND score = OLD.score"
    count_out = f"""
        DELETE FROM tallies WHERE {old_row} AND players = 1;
        UPDATE tallies SET players = players - 1 WHERE {old_row};"""
    count_in = """
        INSERT INTO tallies VALUES (NEW.leaderboard, NEW.score, 1)
        ON CONFLICT (leaderboard, score) DO UPDATE SET players = tallies.players + 1;"""
    if dialect.shared:
        count_out = "INSERT INTO tally_changes VALUES (OLD.leaderboard, OLD.score, -1);"
        count_in = "INSERT INTO tally_changes VALUES (NEW.leaderboard, NEW.score, 1);"
    dialect.add_trigger(tx, "best_added", "INSERT ON bests", "TRUE", count_in)
    dialect.add_trigger(tx, "best_raised", "UPDATE ON bests", "TRUE", count_out + count_in)
    dialect.add_trigger(tx, "best_removed", "DELETE ON bests", "TRUE", count_out)


def _keep_leaderboards(tx: Tx, dialect: Dialect) -> None:
    """A row of `bests` names only a game that has scored, and those are never pruned."""

    def keep_best(column: str) -> str:
        return f"""
            INSERT INTO bests VALUES (NEW.player, NEW.{column}, NEW.score, NEW.game)
            ON CONFLICT (player, leaderboard) DO UPDATE SET score = excluded.score, game = excluded.game
            WHERE excluded.score > bests.score;"""

    keep_week = """
        INSERT INTO bests SELECT NEW.player, NEW.week,
            SUM(score) - CASE WHEN COUNT(*) = 7 THEN MIN(score) ELSE 0 END, MIN(game)
        FROM seats WHERE player = NEW.player AND week = NEW.week AND score > 0
        ON CONFLICT (player, leaderboard) DO UPDATE SET score = excluded.score;"""
    keep_standing = """
        INSERT INTO standings VALUES (NEW.tomb, NEW.player, NEW.score, NEW.game)
        ON CONFLICT (player, tomb) DO UPDATE SET score = excluded.score, game = excluded.game
        WHERE (excluded.score, standings.game) > (standings.score, excluded.game);"""
    scored, taken = "UPDATE OF score, player ON seats", "NEW.player IS NOT NULL"
    ranked = f"NEW.leaderboard IS NOT NULL AND NEW.score > 0 AND {taken}"
    dialect.add_trigger(tx, "seat_scored", scored, ranked, keep_best("leaderboard"))
    daily = f"NEW.week IS NOT NULL AND NEW.score > 0 AND {taken}"
    dialect.add_trigger(tx, "daily_scored", scored, daily, keep_week + keep_best("all_days"))
    entered = "UPDATE OF score, player, in_standings ON seats"
    dialect.add_trigger(tx, "standing_changed", entered, f"NEW.in_standings = 1 AND {taken}", keep_standing)


def _seats(tx: Tx, dialect: Dialect) -> None:
    for name in _OLD_TRIGGERS:
        tx.run(dialect.drop_trigger.format(name=name))
    for script in (_NAMES, _TOMBS, _SEATS):
        dialect.run(tx, script)
    _drop_moved_columns(tx, dialect)
    dialect.run(tx, _GAMES)
    tx.run(_LOST_PLACES, "week %")
    _keep_tallies(tx, dialect)
    _keep_leaderboards(tx, dialect)


# The last index holds only the duels in which a bot of the server's is to move.
_DUELS = """
CREATE TABLE duels (
    game BIGINT PRIMARY KEY REFERENCES games ON DELETE CASCADE, maker INTEGER NOT NULL,
    invited BIGINT REFERENCES players ON DELETE SET NULL,
    rematch_of BIGINT UNIQUE REFERENCES games ON DELETE SET NULL);
CREATE INDEX duels_by_invited ON duels (invited) WHERE invited IS NOT NULL;
ALTER TABLE seats ADD COLUMN in_duel INTEGER NOT NULL DEFAULT 0;
CREATE INDEX seats_in_duels ON seats (player, game) WHERE in_duel = 1;
ALTER TABLE games ADD COLUMN bot_seat INTEGER;
CREATE INDEX games_awaiting_bots ON games (played_at) WHERE to_move = bot_seat
"""


def _duels(tx: Tx, dialect: Dialect) -> None:
    dialect.run(tx, _DUELS)


def _upgrade_day(tx: Tx, dialect: Dialect) -> None:
    tx.run("CREATE TABLE upgrade_day (day TEXT PRIMARY KEY)")
    if not tx.row("SELECT 1 FROM players LIMIT 1"):
        return
    # East of Greenwich, tomorrow's long daily may have been played already. The pages must go on showing it.
    last_played = tx.value(
        """SELECT MAX(day) FROM tombs WHERE EXISTS (
            SELECT 1 FROM games WHERE tomb = tombs.key AND games.mode = 'daily' AND begun_at IS NOT NULL)"""
    )
    today = datetime.fromtimestamp(tx.now, UTC).date().isoformat()
    tx.run("INSERT INTO upgrade_day VALUES (?)", max(today, last_played or today))


_DAILY_BOTS = """
CREATE TABLE daily_bots (
    tomb BIGINT NOT NULL REFERENCES tombs, strength TEXT NOT NULL,
    game BIGINT NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE, PRIMARY KEY (tomb, strength)) {clustered}
"""


def _daily_bots(tx: Tx, dialect: Dialect) -> None:
    dialect.run(tx, _DAILY_BOTS)


# `settled_until` is the Monday of the first week not yet stored. `days` is JSON.
_CIRCLE_WEEKS = """
ALTER TABLE circles ADD COLUMN settled_until TEXT;
CREATE TABLE circle_weeks (
    circle BIGINT NOT NULL REFERENCES circles ON DELETE CASCADE, series TEXT NOT NULL, monday TEXT NOT NULL,
    number INTEGER NOT NULL, player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    place INTEGER NOT NULL, total BIGINT NOT NULL, days TEXT NOT NULL,
    PRIMARY KEY (circle, series, monday, number)) {clustered};
CREATE INDEX circle_weeks_by_player ON circle_weeks (player);
CREATE INDEX circle_weeks_won ON circle_weeks (circle, series, monday, player, total)
    WHERE place = 1 AND total > 0
"""


def _circle_weeks(tx: Tx, dialect: Dialect) -> None:
    dialect.run(tx, _CIRCLE_WEEKS)


def _site_settings(tx: Tx, dialect: Dialect) -> None:
    tx.run("CREATE TABLE site_settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)")
    # A site that has an invitation was most likely served with --invite-only.
    tx.run("INSERT INTO site_settings SELECT 'invite_only', 'on' FROM invitations LIMIT 1")


_CHATS = """
CREATE TABLE chats (
    key {key}, circle BIGINT NOT NULL REFERENCES circles ON DELETE CASCADE,
    address TEXT NOT NULL, service TEXT NOT NULL, morning TEXT NOT NULL, timezone TEXT NOT NULL,
    language TEXT NOT NULL, connected_at DOUBLE PRECISION NOT NULL,
    failures INTEGER NOT NULL DEFAULT 0, retry_at DOUBLE PRECISION NOT NULL DEFAULT 0, problem TEXT);
CREATE INDEX chats_by_circle ON chats (circle);
CREATE TABLE chat_posts (
    key {key}, chat BIGINT NOT NULL REFERENCES chats ON DELETE CASCADE,
    kind TEXT NOT NULL, subject TEXT NOT NULL, claimed_at DOUBLE PRECISION NOT NULL,
    UNIQUE (chat, kind, subject));
CREATE INDEX lobbies_by_age ON races (created_at) WHERE starts_at IS NULL
"""


def _chats(tx: Tx, dialect: Dialect) -> None:
    dialect.run(tx, _CHATS)


def _receipts(tx: Tx, dialect: Dialect) -> None:
    dialect.run(
        tx,
        """CREATE TABLE receipts (
            key {key}, digest {blob} NOT NULL UNIQUE, claimed_at DOUBLE PRECISION NOT NULL, answer {blob})""",
    )


def _deletions(tx: Tx, dialect: Dialect) -> None:
    tx.run("CREATE TABLE deletions (player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE)")


_MAKERS = """
ALTER TABLE racers ADD COLUMN maker INTEGER NOT NULL DEFAULT 0;
UPDATE racers SET maker = 1 WHERE game IS NULL AND player = (SELECT host FROM races WHERE races.key = race)
"""


def _race_makers(tx: Tx, dialect: Dialect) -> None:
    dialect.run(tx, _MAKERS)


_WAITING = """
ALTER TABLE games ADD COLUMN trial INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN waiting TEXT;
UPDATE seats SET waiting = 'unfinished' WHERE game IN (
    SELECT key FROM games WHERE begun_at IS NOT NULL AND ended IS NULL AND mode NOT IN ('puzzle', 'race'));
CREATE INDEX seats_waiting ON seats (player, waiting, game) WHERE waiting IS NOT NULL;
ALTER TABLE members ADD COLUMN week_seen TEXT;
DROP INDEX games_by_news;
CREATE INDEX games_by_news ON games (news_for, key) WHERE news_for IS NOT NULL;
DROP INDEX racers_by_player;
CREATE INDEX racers_by_player ON racers (player, key);
CREATE INDEX racers_present ON racers (player) WHERE present_on IS NOT NULL
"""

# Puzzles have their path, and races and duels are listed in their own ways.
_BEGUN = """OLD.begun_at IS NULL AND NEW.begun_at IS NOT NULL AND NEW.ended IS NULL
    AND NEW.trial = 0 AND NEW.mode NOT IN ('puzzle', 'race', 'duel')"""
_MARK_UNFINISHED = "UPDATE seats SET waiting = 'unfinished' WHERE game = NEW.key;"

# A clock or a rival can end a game while its player is away.
_ENDED = "OLD.ended IS NULL AND NEW.ended IS NOT NULL AND NEW.mode NOT IN ('puzzle', 'race')"
_MARK_RESULT = """UPDATE seats SET waiting = CASE
    WHEN waiting = 'unfinished' AND NEW.ended = 'time' AND NEW.starts_at IS NOT NULL THEN 'result'
    WHEN waiting = 'duel' AND NEW.ended <> 'cancelled' AND NEW.begun_at IS NOT NULL THEN 'result'
    END WHERE game = NEW.key;"""


def _waiting(tx: Tx, dialect: Dialect) -> None:
    dialect.run(tx, _WAITING)
    dialect.add_trigger(tx, "game_begun", "UPDATE OF begun_at ON games", _BEGUN, _MARK_UNFINISHED)
    dialect.add_trigger(tx, "game_ended", "UPDATE OF ended ON games", _ENDED, _MARK_RESULT)


_STEPS: list[Callable[[Tx, Dialect], None]] = [
    _seats,
    _duels,
    _upgrade_day,
    _daily_bots,
    _circle_weeks,
    _site_settings,
    _chats,
    _receipts,
    _deletions,
    _race_makers,
    _waiting,
]


def migrate(tx: Tx, dialect: Dialect) -> None:
    for step in _STEPS:
        step(tx, dialect)
