"""Each game's accepted actions and checkpoints. All that are waiting at one moment go in one commit."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from ...common.records import StoredGame
from ...common.refusals import Conflict
from ...db.database import Database, Tx
from ...rules.actions import Action
from ...rules.game import Game
from ..live.background import spawn
from ..mode import Timing
from .codec import game_at, pack_action, pack_state, unpack_action

CHECKPOINT_EVERY = 200

_ADVANCE = """
    UPDATE games SET seq = column2, level = column3, ended = column4,
        winner = CAST(column5 AS INTEGER), to_move = CAST(column6 AS INTEGER),
        state = column7, played_at = column8, begun_at = COALESCE(begun_at, column8), unsealed = column9
    FROM ({values}) AS moved WHERE key = column1 AND seq = column2 - 1 AND ended IS NULL"""
_SCORE = """
    UPDATE seats SET score = column3 FROM ({values}) AS scored
    WHERE game = column1 AND number = column2 AND score <> column3"""
# The triggers on `seats` write each player's leaderboard rows in no set order, so `scorers` locks the
# players first. Counting them is what makes PostgreSQL run it.
_ADD_AT_ONCE = f"""
    WITH moved AS (
        SELECT * FROM json_to_recordset(?::json) AS moved (
            key BIGINT, seq INTEGER, scores BIGINT[], level INTEGER, ended TEXT, winner INTEGER,
            to_move INTEGER, state TEXT, action SMALLINT, starts_at FLOAT8, ends_at FLOAT8,
            played_at FLOAT8, unsealed INTEGER)),
    locked AS (
        SELECT key FROM games WHERE key = ANY(ARRAY(SELECT key FROM moved)) ORDER BY key FOR NO KEY UPDATE),
    stored AS (
        UPDATE games SET seq = moved.seq, level = moved.level, ended = moved.ended, winner = moved.winner,
            to_move = moved.to_move, state = decode(moved.state, 'base64'), played_at = moved.played_at,
            begun_at = COALESCE(begun_at, moved.played_at), unsealed = moved.unsealed,
            starts_at = COALESCE(moved.starts_at, games.starts_at),
            ends_at = COALESCE(moved.ends_at, games.ends_at)
        FROM moved WHERE games.key = ANY(ARRAY(SELECT key FROM locked)) AND games.key = moved.key
            AND games.seq = moved.seq - 1 AND games.ended IS NULL
        RETURNING games.key, games.seq, games.state, moved.action, moved.scores),
    scorers AS (
        SELECT key FROM players
        WHERE key = ANY(ARRAY(SELECT player FROM seats WHERE game = ANY(ARRAY(SELECT key FROM stored))))
        ORDER BY key FOR NO KEY UPDATE),
    scored AS (
        UPDATE seats SET score = scores[number + 1] FROM stored
        WHERE game = ANY(ARRAY(SELECT key FROM stored)) AND game = key AND score <> scores[number + 1]
            AND (SELECT COUNT(*) FROM scorers) > 0),
    checkpoint AS (
        INSERT INTO checkpoints SELECT key, seq, state FROM stored WHERE seq % {CHECKPOINT_EVERY} = 0)
    INSERT INTO moves SELECT key, seq, action FROM stored RETURNING game"""


class Move(NamedTuple):
    game_key: int
    game_id: str
    seq: int
    action: Action
    after: Game
    timing: Timing | None = None
    """Given if this action starts the game's clock or moves its deadline."""
    tell: tuple[str, ...] = ()
    """The ids of players who have to hear of it, wherever they are."""


def _to_move(game: Game) -> int | None:
    return game.ruleset.seat_to_move if game.ruleset.seats > 1 and not game.over else None


def add_all(tx: Tx, moves: Sequence[Move]) -> None:
    """Stores moves of different games. Raises Conflict if any game has moved on, ended or gone.

    It takes three statements however many moves there are, since each one has to wait for Python's lock.
    """
    if _advance(tx, moves) != len(moves):
        raise Conflict
    _record(tx, moves)


def add_each(tx: Tx, moves: Sequence[Move]) -> list[bool]:
    """Stores the moves that still apply, and tells which did."""
    stored = [_advance(tx, [move]) == 1 for move in moves]
    if any(stored):
        _record(tx, [move for move, applies in zip(moves, stored, strict=True) if applies])
    return stored


def add_at_once(tx: Tx, moves: Sequence[Move]) -> list[bool]:
    """Stores the moves that still apply and tells which did, in one PostgreSQL statement and round trip."""
    rows = [
        {
            "key": key,
            "seq": seq,
            "scores": game.scores,
            "level": game.position.level,
            "ended": game.ending,
            "winner": game.winner,
            "to_move": _to_move(game),
            "state": pack_state(game),
            "action": pack_action(action),
            "starts_at": timing and timing.starts_at,
            "ends_at": timing and timing.ends_at,
            "played_at": tx.now,
            "unsealed": int(game.position.unsealed),
        }
        for key, _, seq, action, game, timing, _ in moves
    ]
    tx.changes_for_other_servers += [move.game_id for move in moves]
    tx.notify(*(player for move in moves for player in move.tell))
    stored = {key for (key,) in tx.last_rows(_ADD_AT_ONCE, msgspec.json.encode(rows).decode())}
    return [move.game_key in stored for move in moves]


def _advance(tx: Tx, moves: Sequence[Move]) -> int:
    rows = [
        (
            *(key, seq, game.position.level, game.ending, game.winner, _to_move(game)),
            *(pack_state(game), tx.now, int(game.position.unsealed)),
        )
        for key, _, seq, _, game, _, _ in moves
    ]
    return tx.run_with_values(_ADVANCE, rows)


def _record(tx: Tx, moves: Sequence[Move]) -> None:
    rows = [(move.game_key, move.seq, pack_action(move.action)) for move in moves]
    tx.run_with_values("INSERT INTO moves {values}", rows)
    tx.run_with_values(
        _SCORE, [(move.game_key, *seat) for move in moves for seat in enumerate(move.after.scores)]
    )
    for key, game_id, seq, _, game, timing, tell in moves:
        tx.changes_for_other_servers.append(game_id)
        if tell:
            tx.notify(*tell)
        if game.over:  # its trigger came before this move's score
            tx.run("UPDATE charted SET score = ? WHERE game = ?", game.position.score, key)
        if timing:
            tx.run("UPDATE games SET starts_at = ?, ends_at = ? WHERE key = ?", *timing, key)
        if seq % CHECKPOINT_EVERY == 0:
            tx.run("INSERT INTO checkpoints VALUES (?, ?, ?)", key, seq, pack_state(game))


def actions(tx: Tx, game: StoredGame, after: int, until: int) -> list[Action]:
    sql = "SELECT action FROM moves WHERE game = ? AND seq > ? AND seq <= ? ORDER BY seq"
    return [unpack_action(action) for (action,) in tx.rows(sql, game.key, after, until)]


def checkpoint(tx: Tx, game: StoredGame, seq: int) -> tuple[int, Game]:
    """The last stored state at or before `seq`, with its own seq."""
    sql = "SELECT seq, state FROM checkpoints WHERE game = ? AND seq <= ? ORDER BY seq DESC LIMIT 1"
    found, state = tx.row(sql, game.key, seq) or (0, game.tomb.start)
    return found, game_at(game.tomb, state)


BATCH_LIMIT = 100


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[tuple[Move, asyncio.Future[bool]]] = []
        self._committers = 0
        self._gathering = False
        # Smaller batches side by side let the server work while one of them travels.
        self._limit = BATCH_LIMIT // database.move_threads

    def store(self, move: Move) -> asyncio.Future[bool]:
        """Queues a move. Resolves to True once it is on disk, or False if the stored game has changed."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((move, stored))
        self._start_committer()
        return stored

    def _start_committer(self) -> None:
        if self._waiting and not self._gathering and self._committers < self._database.move_threads:
            self._committers += 1
            self._gathering = True
            spawn(self._commit_all())

    async def _commit_all(self) -> None:
        while True:
            await self._gather()
            batch, self._waiting = self._waiting[: self._limit], self._waiting[self._limit :]
            self._gathering = False
            self._start_committer()
            try:
                results = await self._commit([move for move, _ in batch])
            except Exception as error:
                for _, stored in batch:
                    if not stored.done():
                        stored.set_exception(error)
            else:
                for (_, stored), result in zip(batch, results, strict=True):
                    if not stored.done():
                        stored.set_result(result)
            if self._gathering or not self._waiting:
                break
            self._gathering = True
        self._committers -= 1

    async def _gather(self) -> None:
        """Waits while more moves keep arriving, since a commit costs as much as several moves."""
        gathered = 0
        while gathered < len(self._waiting) < self._limit:
            gathered = len(self._waiting)
            # One turn of the event loop reads the sockets, and the next plays what they brought.
            await asyncio.sleep(0)
            await asyncio.sleep(0)

    async def _commit(self, batch: list[Move]) -> list[bool]:
        if self._database.shared:
            return await self._database.write_moves(lambda tx: add_at_once(tx, batch))
        try:
            await self._database.write_moves(lambda tx: add_all(tx, batch))
        except Conflict:
            return await self._database.write(add_each, batch)
        return [True] * len(batch)
