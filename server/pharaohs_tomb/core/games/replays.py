"""Replays, a page at a time."""

from collections.abc import Hashable

from ...common.limits import REPLAY_PAGE
from ...common.records import Player
from ...common.refusals import Invalid
from ...db.database import Database, Tx
from ...rules.actions import Action
from ...rules.game import Game
from ..live.workers import JobQueue
from . import diffs, moves
from .store import visible_game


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
    return await jobs.run(caller, diffs.packed_page, *record)
