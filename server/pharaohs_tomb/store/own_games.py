"""Lists of one player's games."""

from collections.abc import Callable

from ..common.records import Player, StoredGame
from ..modes import MODES
from ..modes.mode import Mode
from ..protocol.games import ChartedGame
from .database import Tx
from .games import find, find_one

_LAST_KEY = 2**63 - 1
_PLAYED = "begun_at IS NOT NULL"


def _in_modes(test: Callable[[Mode], bool]) -> str:
    return f"games.mode IN ({', '.join(repr(name) for name, mode in MODES.items() if test(mode))})"


_RESUMED = _in_modes(lambda mode: mode.resumed)
_FIRST_LISTED = _in_modes(lambda mode: mode.in_first_lists)
_CHARTED = _in_modes(lambda mode: mode.charted)


def last_resumable(tx: Tx, player: Player, *, played: bool = False) -> StoredGame | None:
    clauses = f"games.player = ? AND {_RESUMED} AND {_PLAYED if played else 'TRUE'}"
    return find_one(tx, f"{clauses} ORDER BY played_at DESC, games.key DESC", player.key)


def unfinished(tx: Tx, player: Player, limit: int, *, played: bool) -> list[StoredGame]:
    """With `played`, those of any mode that have been played in."""
    clauses = f"""games.player = ? AND ended IS NULL AND (ends_at IS NULL OR ends_at > ?)
        AND {_PLAYED if played else _FIRST_LISTED}"""
    return find(tx, f"{clauses} ORDER BY played_at DESC LIMIT ?", player.key, tx.now, limit)


def best(tx: Tx, player: Player, limit: int) -> list[StoredGame]:
    clauses = f"games.player = ? AND {_CHARTED} AND score > 0"
    return find(tx, f"{clauses} ORDER BY score DESC, games.key LIMIT ?", player.key, limit)


def set_aside(tx: Tx, player: Player) -> list[StoredGame]:
    return find(tx, "games.player = ? AND set_aside = 1 ORDER BY games.key DESC", player.key)


def count_played(tx: Tx, player: Player) -> int:
    return int(tx.value(f"SELECT COUNT(*) FROM games WHERE player = ? AND {_PLAYED}", player.key))


def newest(tx: Tx, player: Player, first: int | None, limit: int, *, played: bool) -> list[StoredGame]:
    """From the game with the key `first` backwards, in the order in which they were started."""
    clauses = f"games.player = ? AND games.key <= ? AND {_PLAYED if played else 'TRUE'}"
    return find(
        tx,
        f"{clauses} ORDER BY games.key DESC LIMIT ?",
        player.key,
        _LAST_KEY if first is None else first,
        limit,
    )


def charted(tx: Tx, player: Player) -> list[ChartedGame]:
    """The finished ones, oldest first."""
    sql = f"""SELECT id, score, level, played_at FROM games WHERE player = ? AND {_CHARTED} AND score > 0
        AND (ended IS NOT NULL OR ends_at <= ?) ORDER BY played_at, key"""
    return [
        {"id": game_id, "score": score, "level": level, "played_at": played_at}
        for game_id, score, level, played_at in tx.rows(sql, player.key, tx.now)
    ]
