"""Lists of one player's games."""

from collections.abc import Callable, Sequence

from ..common.records import Player, StoredGame
from ..modes import MODES
from ..modes.mode import Mode
from ..protocol.games import BeatenBy
from .database import Tx, marks
from .games import find, find_one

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


def beaten_by(tx: Tx, keys: Sequence[int]) -> dict[int, BeatenBy]:
    """For each of these games that another player's challenge has passed, the best such challenge."""
    rows = (
        tx.rows(
            f"""SELECT own.key, name, challenge.score, challenge.id, challenge.news_for IS NOT NULL
        FROM games AS own JOIN games AS challenge ON challenge.rival = own.key
        JOIN players ON players.key = challenge.player
        WHERE own.key IN ({marks(keys)}) AND challenge.score > own.score AND challenge.player <> own.player
        ORDER BY challenge.score, challenge.key DESC""",
            *keys,
        )
        if keys
        else []
    )
    found: dict[int, BeatenBy] = {}
    for key, name, score, game, new in rows:
        found[key] = {
            "name": name,
            "score": score,
            "game": game,
            "new": bool(new) or (key in found and found[key]["new"]),
        }
    return found
