"""Games."""

from collections.abc import Sequence
from itertools import accumulate

from ..common import days
from ..common.records import Player, StoredGame, Tomb
from ..modes import MODES
from ..modes.mode import Mode, Opening
from . import players, tombs
from .codec import game_at
from .database import Row, Tx, marks

# In the tables a leaderboard is called a ladder.
_OWN_COLUMNS = [{"leaderboard": "ladder"}.get(name, name) for name in StoredGame._fields[:-2]]
_SELECT = f"""SELECT {", ".join(f"games.{name}" for name in _OWN_COLUMNS)}, {tombs.COLUMNS}, {players.COLUMNS}
    FROM games JOIN tombs ON tombs.key = games.tomb JOIN players ON players.key = games.player"""


def _game_from(row: Row) -> StoredGame:
    tomb_at, player_at = len(_OWN_COLUMNS), -len(Player._fields)
    tomb, player = tombs.tomb_from(row[tomb_at:player_at]), players.player_from(row[player_at:])
    game = StoredGame._make((*row[:tomb_at], tomb, player))
    return game._replace(set_aside=bool(game.set_aside))


def is_overdue(tx: Tx, ends_at: float | None, ended: str | None) -> bool:
    return ended is None and ends_at is not None and ends_at <= tx.now


def call_time(tx: Tx, keys: Sequence[int]) -> bool:
    """Stores the end of games whose time is up, and tells whether it could.

    A move made before the bell may still be on its way to the disk. This write takes its turn with that one,
    so a game is never shown as over with a score that then changes.
    """
    if not keys or not tx.may_write():
        return False
    tx.lock("games", f"key IN ({marks(keys)})", *keys)
    sql = f"UPDATE games SET ended = 'time' WHERE ended IS NULL AND key IN ({marks(keys)}) RETURNING id"
    tx.announce(*(game_id for (game_id,) in tx.rows(sql, *keys)))
    return True


def find(tx: Tx, clauses: str, *args: object) -> list[StoredGame]:
    found = [_game_from(row) for row in tx.rows(f"{_SELECT} WHERE {clauses}", *args)]
    overdue = [game.key for game in found if is_overdue(tx, game.ends_at, game.ended)]
    return find(tx, clauses, *args) if call_time(tx, overdue) else found


def find_one(tx: Tx, clauses: str, *args: object) -> StoredGame | None:
    return next(iter(find(tx, f"{clauses} LIMIT 1", *args)), None)


def add(tx: Tx, game_id: str, player: Player, mode: Mode, opening: Opening) -> StoredGame:
    tomb, rival, starts_at, ends_at = opening
    if not isinstance(tomb, Tomb):
        tomb = tombs.add(tx, mode.name, tomb)
    start = game_at(tomb, tomb.start)
    leaderboard = None if player.bot else mode.leaderboard(tomb)
    values = (
        *(game_id, mode.name, leaderboard, rival and rival.key, rival and rival.score, starts_at, ends_at),
        *(None, tx.now, 0, 0, start.position.score, start.position.level),
        *(start.ending, tomb.start),
    )
    week = days.week_of(tomb.day) if tomb.day and leaderboard else None
    news_for = rival.player.key if rival and not rival.belongs_to(player) else None
    key = tx.value(
        f"""INSERT INTO games ({", ".join(_OWN_COLUMNS[1:])}, tomb, player, week, news_for)
        VALUES ({marks(values)}, ?, ?, ?, ?) RETURNING key""",
        *(*values, tomb.key, player.key, week, news_for),
    )
    if tomb.day or rival:
        _enter_in_standings(tx, key, rival)
    return StoredGame._make((key, *values, tomb, player))._replace(set_aside=False)


def _enter_in_standings(tx: Tx, key: int, rival: StoredGame | None) -> None:
    """A tomb that any number may play has a trigger keep its standings. Others spare their moves that."""
    tx.queue("UPDATE games SET in_standings = 1 WHERE key = ?", key)
    if rival and not tx.value("SELECT in_standings FROM games WHERE key = ?", rival.key):
        tx.queue("UPDATE games SET in_standings = 1 WHERE tomb = ? AND in_standings = 0", rival.tomb.key)


def end(tx: Tx, game: StoredGame) -> StoredGame:
    mode = MODES[game.mode]
    sql = "UPDATE games SET ended = ?, begun_at = COALESCE(begun_at, ?) WHERE key = ? AND ended IS NULL"
    tx.queue(sql, mode.given_up, tx.now if mode.one_try else None, game.key)
    tx.announce(game.id)
    return with_key(tx, game.key) or game


def with_id(tx: Tx, game_id: str) -> StoredGame | None:
    return find_one(tx, "games.id = ?", game_id)


def with_key(tx: Tx, key: int) -> StoredGame | None:
    return find_one(tx, "games.key = ?", key)


def with_keys(tx: Tx, keys: Sequence[int]) -> dict[int, StoredGame]:
    return {game.key: game for game in find(tx, f"games.key IN ({marks(keys)})", *keys)} if keys else {}


def latest_in(tx: Tx, tomb: Tomb, player: Player, mode: str) -> StoredGame | None:
    clauses = "tomb = ? AND games.player = ? AND games.mode = ? ORDER BY games.key DESC"
    return find_one(tx, clauses, tomb.key, player.key, mode)


def is_under_way(tx: Tx, tomb: Tomb, mode: str) -> bool:
    clauses = "tomb = ? AND games.mode = ? AND ended IS NULL"
    return any(game.ended is None for game in find(tx, clauses, tomb.key, mode))


def best_of_each_player(tx: Tx, tomb: Tomb, limit: int) -> list[StoredGame]:
    kept = "games.key IN (SELECT game FROM standings WHERE tomb = ? ORDER BY score DESC, game LIMIT ?)"
    order = "ORDER BY score DESC, games.key"
    found = find(tx, f"{kept} {order}", tomb.key, limit) or find(tx, f"tomb = ? {order}", tomb.key)
    # Two racers may have turned out to be one player.
    best = {game.player.key: game for game in reversed(found)}
    return [game for game in found if best[game.player.key] is game]


def second_tries(tx: Tx, one: Player, other: Player) -> list[tuple[StoredGame, StoredGame]]:
    """Where both have had their one try at a tomb: the game that counts, and the one that can't.

    The one first played in counts, since its player had seen none of the tiles.
    """
    modes = [name for name, mode in MODES.items() if mode.one_try]
    theirs = f"games.player IN (?, ?) AND games.mode IN ({marks(modes)})"
    tries = find(
        tx,
        f"""{theirs} AND tomb IN (SELECT tomb FROM games WHERE {theirs} GROUP BY tomb HAVING COUNT(*) > 1)
        ORDER BY tomb, begun_at IS NULL, begun_at, games.key""",
        *(one.key, other.key, *modes) * 2,
    )
    return list(zip(tries[::2], tries[1::2], strict=True))


def join(tx: Tx, kept: Player, absorbed: Player) -> None:
    """A second try is kept as a finished challenge of the same tomb."""
    both = kept.key, absorbed.key
    second = [game for _, game in second_tries(tx, kept, absorbed)]
    for game in second:
        tx.run(
            """UPDATE games SET mode = 'challenge', ladder = NULL, week = NULL, set_aside = ?,
            ended = COALESCE(ended, 'by_player') WHERE key = ?""",
            *(int(game.begun_at is not None), game.key),
        )
        tx.announce(game.id)
    if kept.bot:
        tx.run("UPDATE games SET ladder = NULL, week = NULL WHERE player = ?", absorbed.key)
    tx.run("UPDATE games SET news_for = NULL WHERE news_for IN (?, ?) AND player IN (?, ?)", *both, *both)
    tx.run("UPDATE games SET news_for = ? WHERE news_for = ?", *both)
    # Setting a game's player has the triggers enter it in `bests`, so this makes those rows afresh.
    tx.run("DELETE FROM bests WHERE player = ?", kept.key)
    tx.run("UPDATE games SET player = ? WHERE player IN (?, ?)", kept.key, *both)


def delete_some(tx: Tx, player: Player, most_games: int, most_moves: int) -> bool:
    """Deletes a few of their games, though at least one, and tells whether there were any."""
    rows = tx.rows(
        "SELECT key, id, seq FROM games WHERE player = ? ORDER BY key LIMIT ?", player.key, most_games
    )
    moves_before = accumulate((seq for *_, seq in rows), initial=0)
    doomed = {
        key: game_id
        for (key, game_id, _), moves in zip(rows, moves_before, strict=False)
        if moves < most_moves
    }
    if doomed:
        tx.lock("games", f"key IN ({marks(doomed)})", *doomed, to_remove=True)
        seated = f"SELECT id FROM seats JOIN races ON races.key = race WHERE game IN ({marks(doomed)})"
        tx.announce(*doomed.values(), *(race_id for (race_id,) in tx.rows(seated, *doomed)))
        tx.run(f"DELETE FROM games WHERE key IN ({marks(doomed)})", *doomed)
    return bool(doomed)


def announce_all(tx: Tx, player: Player) -> None:
    tx.announce(*(game_id for (game_id,) in tx.rows("SELECT id FROM games WHERE player = ?", player.key)))
