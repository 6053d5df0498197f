"""Queries about one player's games: their lists, the current one, and beaten scores."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any

from ...common.records import Player, StoredGame
from ...db.database import Tx, marks
from ..mode import MODES, Chart, Mode
from . import store
from .messages import BeatenBy, Challenger, Stats
from .store import find

_LAST_KEY = 2**63 - 1
_LATEST_GAMES = 30
# Two players who have met may be merged, and then hold both seats of a game.
_THEIRS = """seats.player = ? AND (seats.number = 0 OR NOT EXISTS (
    SELECT 1 FROM seats AS other
    WHERE other.game = seats.game AND other.number = 0 AND other.player = seats.player))"""
_PLAYED = "begun_at IS NOT NULL"


def in_modes(test: Callable[[Mode[Any]], bool]) -> str:
    return f"games.mode IN ({', '.join(repr(name) for name, mode in MODES.items() if test(mode))})"


def last_resumable(tx: Tx, player: Player, *, played: bool = False) -> StoredGame | None:
    """Among a player's latest games. An older one that is unfinished is left to the list of what waits."""
    latest = f"SELECT game FROM seats WHERE player = ? ORDER BY game DESC LIMIT {_LATEST_GAMES}"
    sql = f"""SELECT key FROM games WHERE key IN ({latest}) AND {in_modes(lambda mode: mode.resumed)}
        AND {_PLAYED if played else "TRUE"} ORDER BY played_at DESC, key DESC LIMIT 1"""
    return store.with_key(tx, key) if (key := tx.value(sql, player.key)) else None


def unfinished(tx: Tx, player: Player, limit: int) -> list[StoredGame]:
    """The games that a player has played in and can go on with."""
    going_on = "ended IS NULL AND (ends_at IS NULL OR ends_at > ?)"
    clauses = f"seats.player = ? AND waiting IS NOT NULL AND {_PLAYED} AND {going_on}"
    return find(tx, f"{clauses} ORDER BY played_at DESC LIMIT ?", player.key, tx.now, limit)


_IN_CHART = "FROM charted WHERE player = ? AND chart = ?"
_NOT_OVER = f"SELECT game {_IN_CHART} AND score IS NULL"
_SCORED = f"{_IN_CHART} AND score > 0"


def best(tx: Tx, player: Player, chart: Chart, limit: int) -> list[StoredGame]:
    finished = f"SELECT game FROM (SELECT game {_SCORED} ORDER BY score DESC, game LIMIT ?) AS finished"
    clauses = f"games.key IN ({_NOT_OVER} UNION ALL {finished}) AND score > 0"
    return find(
        tx, f"{clauses} ORDER BY score DESC, games.key LIMIT ?", *(player.key, chart) * 2, limit, limit
    )


def set_aside(tx: Tx, player: Player) -> list[StoredGame]:
    return find(
        tx, f"games.key IN (SELECT game {_IN_CHART}) ORDER BY games.key DESC", player.key, "set aside"
    )


def stats(tx: Tx, player: Player, chart: Chart, charted: int) -> Stats:
    """The figures of a player's finished games of one kind, and the latest of those, oldest first."""
    whose = player.key, chart
    find(tx, f"games.key IN ({_NOT_OVER}) AND ends_at <= ?", *whose, tx.now)  # which ends them
    ((games, highest, deepest),) = tx.rows(f"SELECT COUNT(*), MAX(score), MAX(level) {_SCORED}", *whose)
    sql = f"SELECT score {_SCORED} ORDER BY score LIMIT ? OFFSET ?"
    middle = [score for (score,) in tx.rows(sql, *whose, 2 - games % 2, max(games - 1, 0) // 2)]
    # `+ 0` keeps the planner to the index that has this order.
    sql = f"""SELECT (SELECT id FROM games WHERE key = game), score, level, played_at {_IN_CHART}
        AND score + 0 > 0 ORDER BY played_at DESC, game DESC LIMIT ?"""
    return {
        "games": games,
        "best": highest or 0,
        "median": round(fmean(middle or [0])),
        "deepest": deepest or 0,
        "latest": [
            {"id": game_id, "score": score, "level": level, "played_at": played_at}
            for game_id, score, level, played_at in reversed(tx.rows(sql, *whose, charted))
        ],
    }


def count_played(tx: Tx, player: Player) -> int:
    return int(
        tx.value(
            f"SELECT COUNT(*) FROM seats JOIN games ON key = game WHERE {_THEIRS} AND {_PLAYED}", player.key
        )
    )


def newest(tx: Tx, player: Player, first: int | None, limit: int) -> list[StoredGame]:
    """The games that a player has played in, the last started first, beginning at the key `first`."""
    clauses = f"{_THEIRS} AND seats.game <= ? AND {_PLAYED}"
    return find(
        tx,
        f"{clauses} ORDER BY seats.game DESC LIMIT ?",
        player.key,
        _LAST_KEY if first is None else first,
        limit,
    )


def make_current(tx: Tx, game: StoredGame) -> None:
    if not MODES[game.mode].can_be_current:
        return
    tx.queue(
        """INSERT INTO current_games SELECT ?, key, ? FROM games WHERE key = ? AND trial = 0
        ON CONFLICT (player) DO UPDATE SET game = excluded.game, since = excluded.since""",
        *(game.player.key, tx.now, game.key),
    )


def last_opened(tx: Tx, player: Player) -> StoredGame | None:
    """The game that a player last opened, or an unfinished one that they have moved in since."""
    opened, since = tx.row("SELECT game, since FROM current_games WHERE player = ?", player.key) or (
        None,
        0.0,
    )
    sql = f"""SELECT key FROM seats JOIN games ON key = game WHERE player = ? AND waiting = 'unfinished'
        AND played_at > ? AND {in_modes(lambda mode: mode.can_be_current)} ORDER BY played_at DESC LIMIT 1"""
    key = tx.value(sql, player.key, since) or opened
    return store.with_key(tx, key) if key else None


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
