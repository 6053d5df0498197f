"""Each player's doors and stars. Triggers store them with the move that earns them."""

from ...database import Tx
from ..dialect import Dialect

_TABLES = """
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


def migrate(tx: Tx, dialect: Dialect) -> None:
    dialect.run(tx, _TABLES)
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
