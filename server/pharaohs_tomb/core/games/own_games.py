"""Queries about one player's games: their lists, the current one, and beaten scores."""

from collections.abc import Callable, Sequence
from typing import Any

from ...common.records import Player, Series, StoredGame
from ...db.database import Tx, marks
from ..mode import MODES, Mode
from . import store
from .messages import BeatenBy, Challenger, ChartedGame
from .store import find, find_one

_LAST_KEY = 2**63 - 1
# Two players who have met may be merged, and then hold both seats of a game.
_THEIRS = """seats.player = ? AND (seats.number = 0 OR NOT EXISTS (
    SELECT 1 FROM seats AS other
    WHERE other.game = seats.game AND other.number = 0 AND other.player = seats.player))"""
_IN_SERIES = "COALESCE(series, ?) = ?"
_PLAYED = "begun_at IS NOT NULL"


def in_modes(test: Callable[[Mode[Any]], bool]) -> str:
    return f"games.mode IN ({', '.join(repr(name) for name, mode in MODES.items() if test(mode))})"


def last_resumable(tx: Tx, player: Player, *, played: bool = False) -> StoredGame | None:
    clauses = f"{_THEIRS} AND {in_modes(lambda mode: mode.resumed)} AND {_PLAYED if played else 'TRUE'}"
    return find_one(tx, f"{clauses} ORDER BY played_at DESC, games.key DESC", player.key)


def unfinished(
    tx: Tx, player: Player, limit: int, *, played: bool, series: Series = "long"
) -> list[StoredGame]:
    """A player's unfinished games. With `played`: those of any mode and series that have been played in."""
    wanted, args = (
        (_PLAYED, [])
        if played
        else (f"{in_modes(lambda mode: mode.listed_by_default)} AND {_IN_SERIES}", [series] * 2)
    )
    clauses = f"{_THEIRS} AND ended IS NULL AND trial = 0 AND (ends_at IS NULL OR ends_at > ?) AND {wanted}"
    return find(tx, f"{clauses} ORDER BY played_at DESC LIMIT ?", player.key, tx.now, *args, limit)


def best(tx: Tx, player: Player, limit: int, series: Series = "long") -> list[StoredGame]:
    clauses = f"{_THEIRS} AND {in_modes(lambda mode: mode.charted)} AND {_IN_SERIES} AND score > 0"
    return find(tx, f"{clauses} ORDER BY score DESC, games.key LIMIT ?", player.key, series, series, limit)


def set_aside(tx: Tx, player: Player) -> list[StoredGame]:
    return find(tx, f"{_THEIRS} AND set_aside = 1 ORDER BY games.key DESC", player.key)


def count_played(tx: Tx, player: Player) -> int:
    return int(
        tx.value(
            f"SELECT COUNT(*) FROM seats JOIN games ON key = game WHERE {_THEIRS} AND {_PLAYED}", player.key
        )
    )


def newest(tx: Tx, player: Player, first: int | None, limit: int, *, played: bool) -> list[StoredGame]:
    """A player's games, the last started first, beginning at the key `first`."""
    clauses = f"{_THEIRS} AND seats.game <= ? AND {_PLAYED if played else 'TRUE'}"
    return find(
        tx,
        f"{clauses} ORDER BY seats.game DESC LIMIT ?",
        player.key,
        _LAST_KEY if first is None else first,
        limit,
    )


def charted(tx: Tx, player: Player, series: Series = "long", dailies_only: bool = False) -> list[ChartedGame]:
    """A player's finished games for their chart of scores, oldest first."""
    sql = f"""SELECT id, score, level, played_at
        FROM seats JOIN games ON games.key = game JOIN tombs ON tombs.key = games.tomb
        WHERE player = ? AND {in_modes(lambda mode: mode.charted)} AND {_IN_SERIES}
            AND score > 0 AND (ended IS NOT NULL OR ends_at <= ?)
            {"AND series IS NOT NULL" if dailies_only else ""}
        ORDER BY played_at, games.key"""
    return [
        {"id": game_id, "score": score, "level": level, "played_at": played_at}
        for game_id, score, level, played_at in tx.rows(sql, player.key, series, series, tx.now)
    ]


def make_current(tx: Tx, game: StoredGame) -> None:
    if not MODES[game.mode].can_be_current:
        return
    tx.queue(
        """INSERT INTO current_games SELECT ?, key, ? FROM games WHERE key = ? AND trial = 0
        ON CONFLICT (player) DO UPDATE SET game = excluded.game, since = excluded.since""",
        *(game.player.key, tx.now, game.key),
    )


def last_opened(tx: Tx, player: Player) -> StoredGame | None:
    """The game that a player last opened, or one that they have moved in since."""
    key, since = tx.row("SELECT game, since FROM current_games WHERE player = ?", player.key) or (None, 0.0)
    modes = [name for name, mode in MODES.items() if mode.can_be_current]
    moved_in = (
        f"seats.player = ? AND seq > 0 AND trial = 0 AND played_at > ? AND games.mode IN ({marks(modes)})"
    )
    last = store.find_one(tx, f"{moved_in} ORDER BY played_at DESC", player.key, since, *modes)
    return last or (store.with_key(tx, key) if key else None)


def forget_current(tx: Tx, kept: Player, absorbed: Player) -> None:
    """Forgets what either player last opened, so that the game last moved in is the current one."""
    tx.run("DELETE FROM current_games WHERE player IN (?, ?)", kept.key, absorbed.key)


_BEATEN = """FROM games AS challenge JOIN games AS own ON own.key = challenge.challenged
    JOIN seats AS challenger ON challenger.game = challenge.key JOIN seats AS owner ON owner.game = own.key
    JOIN players ON players.key = challenger.player
    WHERE challenger.score > owner.score AND challenger.player <> owner.player"""


def beaten_by(tx: Tx, keys: Sequence[int]) -> dict[int, BeatenBy]:
    """For each of these games that has been beaten, the best challenge of it."""
    sql = f"""SELECT own.key, name, challenger.score, challenge.id, challenge.news_for {_BEATEN}
        AND own.key IN ({marks(keys)}) ORDER BY challenger.score, challenge.key DESC"""
    rows = tx.rows(sql, *keys) if keys else []
    new = {key for key, *_, news_for in rows if news_for}
    return {
        key: {"name": name, "score": score, "game": game, "new": key in new}
        for key, name, score, game, _ in rows
    }


def newly_beaten(tx: Tx, player: Player) -> dict[int, Challenger]:
    """For each game of theirs that was beaten since they last looked, who last passed it. The latest lead."""
    sql = f"""SELECT own.key, name, challenger.score, challenge.id {_BEATEN}
        AND challenge.news_for = ? AND challenge.passed_at > 0 ORDER BY challenge.passed_at DESC"""
    found: dict[int, Challenger] = {}
    for key, name, score, game in tx.rows(sql, player.key):
        found.setdefault(key, {"name": name, "score": score, "game": game})
    return found


def mark_beaten_seen(tx: Tx, player: Player, game_ids: Sequence[str]) -> None:
    seen = f"SELECT challenge.key {_BEATEN} AND challenge.news_for = ? AND own.id IN ({marks(game_ids)})"
    if game_ids:
        tx.run(f"UPDATE games SET news_for = NULL WHERE key IN ({seen})", player.key, *game_ids)
