"""Replays, a page at a time. Their diffs are worked out again in a worker process."""

import gzip
from collections.abc import Hashable, Sequence

import msgspec

from ...common.limits import REPLAY_PAGE
from ...common.records import Player
from ...common.refusals import Invalid
from ...db.database import Database, Tx
from ...rules.actions import Action
from ...rules.game import Game
from ...rules.turn import play
from ...rules.view import state_of
from ..live.workers import JobQueue
from . import moves
from .socket_messages import Replay, diff
from .store import visible_game


def _replayed(game: Game, seq: int, actions: Sequence[Action], first: int, following: int | None) -> bytes:
    """A replay's page from `first`, as gzipped JSON. `actions` follow `game`, which is at `seq`."""
    for action in actions[: first - seq]:
        game, _ = play(game, action)
    page: Replay = {"start": state_of(game), "diffs": [], "next": following}
    for number, action in enumerate(actions[first - seq :], first + 1):
        game, events = play(game, action)
        page["diffs"].append(diff(number, events, game))
    return gzip.compress(msgspec.json.encode(page), 4)


def _record(
    tx: Tx, game_id: str, viewer: Player | None, first: int
) -> tuple[Game, int, list[Action], int, int | None]:
    stored = visible_game(tx, game_id, viewer)
    if first > stored.seq:
        raise Invalid(f"from: the game has only {stored.seq} moves")
    last = min(first + REPLAY_PAGE, stored.seq)
    seq, game = moves.checkpoint(tx, stored, first)
    return game, seq, moves.actions(tx, stored, seq, last), first, last if last < stored.seq else None


async def packed_page(
    database: Database, jobs: JobQueue, caller: Hashable, game_id: str, viewer: Player | None, first: int
) -> bytes:
    """One page of a game's replay, as gzipped JSON."""
    record = await database.read(_record, game_id, viewer, first)
    return await jobs.run(caller, _replayed, *record)
