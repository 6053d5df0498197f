"""Games, and the tombs that they are played in."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..rules.game import RULES_VERSION, Game
from . import players
from .codec import pack_state, unpack_game
from .database import Row, Tx
from .players import Player


@dataclass(frozen=True, slots=True)
class Tomb:
    """A seed and a starting position, shared by everyone who plays the same tiles."""

    key: int
    seed: bytes = field(repr=False)
    relaxed: bool
    start: bytes
    day: str | None
    race: int | None

    def game_at(self, state: bytes) -> Game:
        return unpack_game(self.seed, self.relaxed, state)


class StoredGame(NamedTuple):
    key: int
    id: str
    mode: str
    rival: int | None
    rival_score: int | None
    starts_at: float | None
    ends_at: float | None
    played_at: float
    seq: int
    score: int
    level: int
    ended: str | None
    state: bytes
    tomb: Tomb
    player: Player

    def why_over(self, now: float) -> str | None:
        """Running out of time is not stored, so it needs no server to be up at that moment."""
        return self.ended or ("time" if self.ends_at is not None and now >= self.ends_at else None)


_GAME_FIELDS = StoredGame._fields[:-2]
_TOMB_COLUMNS = "tombs.key, tombs.seed, tombs.relaxed, tombs.start, tombs.day, tombs.race"
_SELECT = f"""SELECT {", ".join(f"games.{name}" for name in _GAME_FIELDS)}, {_TOMB_COLUMNS}, {players.COLUMNS}
    FROM games JOIN tombs ON tombs.key = games.tomb JOIN players ON players.key = games.player"""


def _tomb_from(row: Row) -> Tomb:
    key, seed, relaxed, start, day, race = row
    return Tomb(key, seed, bool(relaxed), start, day, race)


def _find(tx: Tx, clauses: str, *args: object) -> list[StoredGame]:
    tomb_at, player_at = len(_GAME_FIELDS), -len(Player._fields)
    return [
        StoredGame._make(
            (*row[:tomb_at], _tomb_from(row[tomb_at:player_at]), players.player_from(row[player_at:]))
        )
        for row in tx.rows(f"{_SELECT} WHERE {clauses}", *args)
    ]


def _find_one(tx: Tx, clauses: str, *args: object) -> StoredGame | None:
    return next(iter(_find(tx, f"{clauses} LIMIT 1", *args)), None)


def add_tomb(tx: Tx, start: Game, *, day: str | None = None, race: int | None = None) -> Tomb:
    values = start.seed, int(start.relaxed), pack_state(start), day, race
    sql = "INSERT INTO tombs (rules, seed, relaxed, start, day, race) VALUES (?, ?, ?, ?, ?, ?) RETURNING key"
    return _tomb_from((tx.value(sql, RULES_VERSION, *values), *values))


def tomb_of_day(tx: Tx, day: str) -> Tomb | None:
    row = tx.row(f"SELECT {_TOMB_COLUMNS} FROM tombs WHERE day = ?", day)
    return _tomb_from(row) if row else None


def add(
    tx: Tx,
    game_id: str,
    player: Player,
    tomb: Tomb,
    mode: str,
    now: float,
    *,
    rival: StoredGame | None = None,
    starts_at: float | None = None,
    ends_at: float | None = None,
) -> StoredGame:
    start = tomb.game_at(tomb.start)
    ladder = None if player.bot else {"classic": "classic", "daily": tomb.day}.get(mode)
    rival_key, rival_score = (rival.key, rival.score) if rival else (None, None)
    values = (
        *(game_id, mode, rival_key, rival_score, starts_at, ends_at, now, 0),
        *(start.position.score, start.position.level, "no_moves" if start.over else None, tomb.start),
    )
    key = tx.value(
        f"""INSERT INTO games ({", ".join(_GAME_FIELDS[1:])}, tomb, player, ladder)
        VALUES ({"?, " * len(values)} ?, ?, ?) RETURNING key""",
        *(*values, tomb.key, player.key, ladder),
    )
    return StoredGame._make((key, *values, tomb, player))


def end(tx: Tx, game: StoredGame) -> StoredGame:
    tx.run("UPDATE games SET ended = 'by_player' WHERE key = ?", game.key)
    tx.announce(game.id)
    return game._replace(ended="by_player")


def with_id(tx: Tx, game_id: str) -> StoredGame | None:
    return _find_one(tx, "games.id = ?", game_id)


def with_key(tx: Tx, key: int) -> StoredGame | None:
    return _find_one(tx, "games.key = ?", key)


def daily_of(tx: Tx, player: Player, day: str) -> StoredGame | None:
    return _find_one(tx, "games.player = ? AND mode = 'daily' AND day = ?", player.key, day)


def days_played(tx: Tx, player: Player) -> set[str]:
    sql = (
        "SELECT day FROM games JOIN tombs ON tombs.key = tomb WHERE player = ? AND mode = 'daily' AND seq > 0"
    )
    return {day for (day,) in tx.rows(sql, player.key)}


def unfinished_classic_in(tx: Tx, tomb: Tomb) -> bool:
    return bool(tx.row("SELECT 1 FROM games WHERE tomb = ? AND mode = 'classic' AND ended IS NULL", tomb.key))


def last_played(tx: Tx, player: Player) -> StoredGame | None:
    """Of the classic and relaxed games."""
    clauses = "games.player = ? AND mode IN ('classic', 'relaxed') ORDER BY played_at DESC, games.key DESC"
    return _find_one(tx, clauses, player.key)


def unfinished(tx: Tx, player: Player, now: float, limit: int) -> list[StoredGame]:
    clauses = "games.player = ? AND ended IS NULL AND (ends_at IS NULL OR ends_at > ?)"
    return _find(tx, f"{clauses} ORDER BY played_at DESC LIMIT ?", player.key, now, limit)


def best(tx: Tx, player: Player, limit: int) -> list[StoredGame]:
    clauses = "games.player = ? AND mode IN ('classic', 'daily') AND score > 0"
    return _find(tx, f"{clauses} ORDER BY score DESC, games.key LIMIT ?", player.key, limit)


def best_of_each_player(tx: Tx, tomb: Tomb, limit: int) -> list[StoredGame]:
    clauses = """games.key IN (SELECT key FROM (
        SELECT key, ROW_NUMBER() OVER (PARTITION BY player ORDER BY score DESC, key) AS nth
        FROM games WHERE tomb = ?) AS tries WHERE nth = 1)"""
    return _find(tx, f"{clauses} ORDER BY score DESC, games.key LIMIT ?", tomb.key, limit)


def review_of(tx: Tx, game: StoredGame) -> bytes | None:
    review: bytes | None = tx.value("SELECT review FROM reviews WHERE game = ?", game.key)
    return review


def keep_review(tx: Tx, game: StoredGame, review: bytes) -> None:
    tx.run("INSERT INTO reviews VALUES (?, ?) ON CONFLICT DO NOTHING", game.key, review)
