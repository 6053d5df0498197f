"""Races and their seats."""

from collections.abc import Iterable
from typing import NamedTuple

from . import players
from .database import Tx
from .players import Player


class Race(NamedTuple):
    key: int
    id: str
    host: int | None
    seconds: int
    level: int
    starts_at: float | None
    rematch: str | None

    @property
    def ends_at(self) -> float | None:
        return None if self.starts_at is None else self.starts_at + self.seconds

    def phase(self, now: float) -> str:
        if self.ends_at is None:
            return "lobby"
        return "running" if now < self.ends_at else "finished"


class Seat(NamedTuple):
    player: Player
    house_bot: bool
    """Whether the server plays it."""
    present_until: float
    game: str | None
    state: bytes | None


def _find(tx: Tx, column: str, value: object) -> Race | None:
    rematch = "SELECT id FROM races AS later WHERE later.rematch_of = races.key"
    sql = f"SELECT key, id, host, seconds, level, starts_at, ({rematch}) FROM races WHERE {column} = ?"
    row = tx.row(sql, value)
    return Race(*row) if row else None


def with_id(tx: Tx, race_id: str) -> Race | None:
    return _find(tx, "id", race_id)


def with_key(tx: Tx, key: int) -> Race | None:
    return _find(tx, "key", key)


def add(
    tx: Tx, race_id: str, host: Player, seconds: int, level: int, now: float, earlier: Race | None
) -> Race:
    key = tx.value(
        """INSERT INTO races (id, host, seconds, level, created_at, rematch_of)
        VALUES (?, ?, ?, ?, ?, ?) RETURNING key""",
        *(race_id, host.key, seconds, level, now, earlier.key if earlier else None),
    )
    return Race(key, race_id, host.key, seconds, level, None, None)


def start(tx: Tx, race: Race) -> None:
    """Stores the race's start, and gives each seat its player's game in the race's tomb."""
    tx.run("UPDATE races SET starts_at = ? WHERE key = ?", race.starts_at, race.key)
    tx.run(
        """UPDATE seats SET game = games.key FROM games JOIN tombs ON tombs.key = games.tomb
        WHERE seats.race = ? AND tombs.race = ? AND games.player = seats.player""",
        *(race.key, race.key),
    )


def set_host(tx: Tx, race: Race, host: Player | None) -> None:
    tx.run("UPDATE races SET host = ? WHERE key = ?", host.key if host else None, race.key)


def seats(tx: Tx, race: Race) -> list[Seat]:
    rows = tx.rows(
        f"""SELECT house_bot, present_until, games.id, games.state, {players.COLUMNS}
        FROM seats JOIN players ON players.key = seats.player LEFT JOIN games ON games.key = seats.game
        WHERE race = ? ORDER BY seats.key""",
        race.key,
    )
    return [Seat(players.player_from(row[4:]), bool(row[0]), row[1], row[2], row[3]) for row in rows]


def add_seat(tx: Tx, race: Race, player: Player, now: float, *, house_bot: bool = False) -> None:
    sql = "INSERT INTO seats (race, player, house_bot, present_until) VALUES (?, ?, ?, ?)"
    tx.run(sql, race.key, player.key, int(house_bot), now)


def remove_seat(tx: Tx, race: Race, player: Player) -> None:
    tx.run("DELETE FROM seats WHERE race = ? AND player = ?", race.key, player.key)


def set_presence(tx: Tx, race: Race, player_keys: Iterable[int], until: float) -> None:
    for key in player_keys:
        tx.run("UPDATE seats SET present_until = ? WHERE race = ? AND player = ?", until, race.key, key)


def house_bot_games(tx: Tx, started_after: float, now: float) -> list[str]:
    """The games that the server has to play in races under way."""
    rows = tx.rows(
        """SELECT games.id FROM races
        JOIN seats ON seats.race = races.key JOIN games ON games.key = seats.game
        WHERE races.starts_at > ? AND games.ends_at > ? AND house_bot = 1""",
        started_after,
        now,
    )
    return [game for (game,) in rows]
