"""Races, their racers, and who has one open on which server."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

from ...common.records import Player, StoredGame, Strength
from ...core.games import store as games
from ...core.players import store as players
from ...db.database import Tx, marks
from .messages import Phase

_MOST_OPEN = 10


class Racer(NamedTuple):
    key: int
    player: Player
    shown_id: str
    shown_name: str
    """With `shown_id`, the player's own, unless they raced as a player whom they have since absorbed."""
    strength: Strength | None
    """Set where the server plays it."""
    present_on: str | None
    """The server on which its player has the race open."""
    left_at: float
    game: str | None
    seq: int | None
    state: bytes | None
    maker: bool
    """Whether they made the race. It is forgotten once they leave it or are removed."""

    @property
    def present(self) -> bool:
        return bool(self.strength or self.present_on)


class Race(NamedTuple):
    key: int
    id: str
    host: int | None
    seconds: int
    level: int
    starts_at: float | None
    first_round: int
    """The key of the first round, which a race shares with its rematches."""
    round: int
    rematch: str | None
    current: str
    """The id of the latest round."""
    phase: Phase
    racers: list[Racer]

    @property
    def ends_at(self) -> float | None:
        return None if self.starts_at is None else self.starts_at + self.seconds

    def racer_of(self, player: Player | None) -> Racer | None:
        return next((racer for racer in self.racers if player and racer.player.key == player.key), None)


_SELECT = """SELECT key, id, host, seconds, level, starts_at, first_round, round,
    (SELECT id FROM races AS later WHERE later.rematch_of = races.key),
    (SELECT id FROM races AS last WHERE last.first_round = races.first_round ORDER BY round DESC LIMIT 1)
    FROM races"""
_RACERS = f"""SELECT games.key, games.ends_at, games.ended, racers.key, COALESCE(raced_as_id, players.id),
    COALESCE(raced_as_name, name), strength, present_on, present_until, games.id, games.seq, games.state,
    racers.maker, {players.COLUMNS}
    FROM racers JOIN players ON players.key = racers.player LEFT JOIN games ON games.key = racers.game
    WHERE race = ? ORDER BY racers.key"""


def _find(tx: Tx, column: str, value: object) -> Race | None:
    """Reads a race with its racers. It counts as finished only once each game's end is stored."""
    tx.lock("races", f"{column} = ?", value)
    row = tx.row(f"{_SELECT} WHERE {column} = ?", value)
    if row is None:
        return None
    rows = tx.rows(_RACERS, row[0])
    racers = [
        Racer._make((racer[3], players.player_from(racer[13:]), *racer[4:12], bool(racer[12])))
        for racer in rows
    ]
    race = Race._make((*row, "lobby", racers))
    if race.ends_at is None:
        return race
    overdue = [key for key, ends_at, ended, *_ in rows if games.is_overdue(tx, ends_at, ended)]
    if games.end_overdue(tx, overdue):
        return _find(tx, column, value)
    return race._replace(phase="finished" if race.ends_at <= tx.now and not overdue else "running")


def with_id(tx: Tx, race_id: str) -> Race | None:
    return _find(tx, "id", race_id)


def with_key(tx: Tx, key: int) -> Race | None:
    return _find(tx, "key", key)


def id_of(tx: Tx, key: int) -> str:
    return str(tx.value("SELECT id FROM races WHERE key = ?", key))


def earlier_rounds(tx: Tx, race: Race) -> list[str]:
    sql = "SELECT id FROM races WHERE first_round = ? AND round < ? ORDER BY round"
    return [race_id for (race_id,) in tx.rows(sql, race.first_round, race.round)]


def add(tx: Tx, race_id: str, host: Player, seconds: int, level: int, earlier: Race | None = None) -> int:
    """Stores a new race or rematch, and gives its key."""
    key: int = tx.value(
        """INSERT INTO races (id, host, seconds, level, created_at, rematch_of, round)
        VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING key""",
        *(
            race_id,
            host.key,
            seconds,
            level,
            tx.now,
            earlier and earlier.key,
            earlier.round + 1 if earlier else 1,
        ),
    )
    first_round = earlier.first_round if earlier else key
    tx.queue("UPDATE races SET first_round = ? WHERE key = ?", first_round, key)
    tx.notify(*(each for (each,) in tx.rows("SELECT id FROM races WHERE first_round = ?", first_round)))
    return key


def save(tx: Tx, race: Race) -> None:
    """Stores a race's host, settings and start."""
    sql = "UPDATE races SET host = ?, seconds = ?, level = ?, starts_at = ? WHERE key = ?"
    tx.queue(sql, race.host, race.seconds, race.level, race.starts_at, race.key)
    tx.notify(race.id)


def add_racer(
    tx: Tx, race: int, player: Player, strength: Strength | None = None, *, maker: bool = False
) -> None:
    sql = """INSERT INTO racers (race, player, house_bot, strength, present_until, maker)
        VALUES (?, ?, ?, ?, ?, ?)"""
    tx.queue(sql, race, player.key, int(bool(strength)), strength, tx.now, int(maker))


def give_game(tx: Tx, racer: Racer, game: StoredGame) -> None:
    tx.queue("UPDATE racers SET game = ? WHERE key = ?", game.key, racer.key)
    if not racer.player.bot:
        # Marked now, the result also reaches a racer who never moves.
        tx.queue("UPDATE seats SET waiting = 'result' WHERE game = ?", game.key)


def mark_seen(tx: Tx, player_keys: Sequence[int], race_ids: Sequence[str]) -> None:
    """Takes these races' results, where they are finished, off these players' lists."""
    tx.run(
        f"""UPDATE seats SET waiting = NULL WHERE waiting = 'result' AND player IN ({marks(player_keys)})
        AND game IN (SELECT game FROM racers JOIN races ON races.key = race
            WHERE id IN ({marks(race_ids)}) AND starts_at + seconds <= ?)""",
        *(*player_keys, *race_ids, tx.now),
    )


def yet_to_see(tx: Tx, race: Race) -> set[int]:
    """The keys of the players who have not seen a race's result."""
    sql = "SELECT seats.player FROM racers JOIN seats USING (game) WHERE race = ? AND waiting = 'result'"
    return {key for (key,) in tx.rows(sql, race.key)}


def remove_racer(tx: Tx, race: Race, racer: Racer) -> None:
    tx.run("DELETE FROM racers WHERE key = ?", racer.key)
    tx.run("INSERT INTO race_leavers VALUES (?, ?) ON CONFLICT DO NOTHING", race.key, racer.player.key)


def has_left(tx: Tx, race: Race, player: Player) -> bool:
    return bool(tx.row("SELECT 1 FROM race_leavers WHERE race = ? AND player = ?", race.key, player.key))


def bar(tx: Tx, race: Race, player: Player) -> None:
    tx.run("INSERT INTO race_bans VALUES (?, ?) ON CONFLICT DO NOTHING", race.first_round, player.key)


def lift_bar(tx: Tx, race: Race, player: Player) -> None:
    tx.run("DELETE FROM race_bans WHERE first_round = ? AND player = ?", race.first_round, player.key)


def barred_players(tx: Tx, race: Race) -> list[Player]:
    barred = "WHERE key IN (SELECT player FROM race_bans WHERE first_round = ?) ORDER BY key"
    return players.find(tx, barred, race.first_round)


def barred(tx: Tx, race: Race) -> set[int]:
    return {key for (key,) in tx.rows("SELECT player FROM race_bans WHERE first_round = ?", race.first_round)}


class RoundScore(NamedTuple):
    round: int
    id: str
    name: str | None
    """None for a deleted player, whose score only keeps the others in their places."""
    bot: bool
    score: int


def scores_so_far(tx: Tx, race: Race) -> list[RoundScore]:
    """Every racer's score in each finished round, up to this one."""
    rounds = race.first_round, race.round - (race.phase != "finished")
    rows = tx.rows(
        """SELECT round, COALESCE(raced_as_id, players.id), COALESCE(raced_as_name, name), bot, score
        FROM races JOIN racers ON racers.race = races.key JOIN players ON players.key = racers.player
        JOIN seats ON seats.game = racers.game
        WHERE first_round = ? AND round <= ? ORDER BY round, racers.key""",
        *rounds,
    )
    sql = """SELECT round, racer, score FROM races JOIN race_gaps ON race = key
        WHERE first_round = ? AND round <= ?"""
    return [
        *(RoundScore(number, shown, name, bool(bot), score) for number, shown, name, bot, score in rows),
        *(
            RoundScore(number, str(racer), None, False, score)
            for number, racer, score in tx.rows(sql, *rounds)
        ),
    ]


def gaps(tx: Tx, race: Race) -> list[int]:
    """The scores that deleted players made in a finished race, the highest first."""
    sql = "SELECT score FROM race_gaps WHERE race = ? ORDER BY score DESC"
    return [score for (score,) in tx.rows(sql, race.key)] if race.phase == "finished" else []


def open_among(tx: Tx, player_keys: Sequence[int]) -> list[int]:
    """The keys of the lobbies and running races that one of these players has open, the newest first."""
    sql = f"""SELECT DISTINCT race FROM racers JOIN races ON races.key = race WHERE present_on IS NOT NULL
        AND player IN ({marks(player_keys)}) AND (starts_at IS NULL OR starts_at + seconds > ?)
        ORDER BY race DESC LIMIT {_MOST_OPEN}"""
    return [key for (key,) in tx.rows(sql, *player_keys, tx.now)]


def count_of(tx: Tx, player: Player) -> int:
    """Counts the races that a player made, hosts or has started in. Merely joining a lobby is not counted."""
    sql = """SELECT COUNT(*) FROM racers JOIN races ON races.key = race
        WHERE player = ? AND (game IS NOT NULL OR maker = 1 OR host = player)"""
    return int(tx.value(sql, player.key))


def notify_races_of(tx: Tx, player: Player) -> None:
    sql = "SELECT id FROM racers JOIN races ON races.key = race WHERE player = ?"
    tx.notify(*(race_id for (race_id,) in tx.rows(sql, player.key)))


def forget_old_names(tx: Tx, player: Player) -> None:
    tx.run("UPDATE racers SET raced_as_name = NULL WHERE player = ?", player.key)


def pass_on_hosting(tx: Tx, host: Player) -> None:
    tx.run(
        """UPDATE races SET host = (
            SELECT player FROM racers JOIN players ON players.key = player
            WHERE race = races.key AND player <> races.host AND bot = 0 ORDER BY racers.key LIMIT 1)
        WHERE host = ?""",
        host.key,
    )


def merge_racers(tx: Tx, kept: Player, absorbed: Player) -> None:
    """Merges two players' places in races. A lobby keeps one of the two, and a started race both.

    A result keeps the names that were raced under.
    """
    notify_races_of(tx, absorbed)
    made = "race IN (SELECT race FROM racers WHERE player = ? AND maker = 1)"
    tx.run(f"UPDATE racers SET maker = 1 WHERE {made} AND player = ?", absorbed.key, kept.key)
    shared = "race IN (SELECT race FROM racers WHERE player = ?)"
    tx.run(f"DELETE FROM racers WHERE {shared} AND player = ? AND game IS NULL", kept.key, absorbed.key)
    tx.run(
        f"""UPDATE racers
        SET raced_as_id = COALESCE(raced_as_id, ?), raced_as_name = COALESCE(raced_as_name, ?)
        WHERE player = ? AND ({shared} OR (SELECT ends_at FROM games WHERE key = game) <= ?)""",
        *(absorbed.id, absorbed.name, absorbed.key, kept.key, tx.now),
    )
    tx.run("UPDATE racers SET player = ? WHERE player = ?", kept.key, absorbed.key)


MATES = """members AS own JOIN members AS mate ON mate.circle = own.circle
    AND own.barred = 0 AND mate.barred = 0"""


def notify_waiting(tx: Tx, race: int) -> None:
    """Tells everyone whose waiting list may show this race to read it again.

    Call it before removing a racer.
    """
    sql = f"""SELECT id FROM players WHERE bot = 0 AND key IN (
        SELECT player FROM racers JOIN races ON races.key = race
        WHERE first_round = (SELECT first_round FROM races WHERE key = ?)
        UNION SELECT mate.player FROM {MATES} JOIN racers ON racers.player = own.player WHERE race = ?)"""
    tx.notify(*(player_id for (player_id,) in tx.rows(sql, race, race)))


def arrive(tx: Tx, racers: Iterable[Racer], server: str) -> None:
    for racer in racers:
        tx.queue("UPDATE racers SET present_on = ? WHERE key = ?", server, racer.key)


def leave(tx: Tx, racers: Iterable[Racer]) -> None:
    for racer in racers:
        tx.queue("UPDATE racers SET present_on = NULL, present_until = ? WHERE key = ?", tx.now, racer.key)


def clear_for_dead_servers(tx: Tx, this_server: str) -> None:
    stranded = "present_on <> ? AND present_on NOT IN (SELECT id FROM servers)"
    sql = f"SELECT DISTINCT race, id FROM racers JOIN races ON races.key = race WHERE {stranded}"
    if left := tx.rows(sql, this_server):
        tx.lock("races", f"key IN ({marks(left)})", *(key for key, _ in left))
        tx.run(
            f"UPDATE racers SET present_on = NULL, present_until = ? WHERE {stranded}", tx.now, this_server
        )
        for key, race_id in left:
            tx.notify(race_id)
            notify_waiting(tx, key)


def names_around(tx: Tx, player: Player) -> list[str]:
    """The names of the others in the lobbies that a player has joined."""
    sql = """SELECT name FROM racers AS own JOIN racers AS other ON other.race = own.race
        JOIN players ON players.key = other.player
        WHERE own.player = ? AND other.player <> own.player AND own.game IS NULL"""
    return [name for (name,) in tx.rows(sql, player.key)]


def once_named(tx: Tx, name: str) -> list[Player]:
    return players.find(tx, "WHERE key IN (SELECT player FROM racers WHERE raced_as_name = ?)", name)


def leave_gaps(tx: Tx, game_keys: Sequence[int]) -> None:
    """Keeps the bare scores of finished races whose games are about to be deleted, so nobody moves up."""
    rows = tx.rows(
        f"""SELECT races.id, race, starts_at + seconds, COALESCE(raced_as_id, players.id), first_round, score
        FROM racers JOIN races ON races.key = race JOIN players ON players.key = racers.player
        JOIN seats USING (game) WHERE game IN ({marks(game_keys)})""",
        *game_keys,
    )
    for race_id, race, ends_at, racer_id, first_round, score in rows:
        tx.notify(race_id)
        if score and ends_at <= tx.now:
            racer = crc32(f"{first_round} {racer_id}".encode())
            tx.queue("INSERT INTO race_gaps VALUES (?, ?, ?)", race, racer, score)
