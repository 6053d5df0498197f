"""Replays: diffs made again from the stored actions."""

from ..common.limits import REPLAY_PAGE
from ..common.records import Player
from ..common.refusals import Invalid
from ..protocol import messages
from ..protocol.games import Replay
from ..rules.turn import play
from ..rules.view import state_of
from ..store import moves
from ..store.database import Tx
from .access import visible_game


def page(tx: Tx, game_id: str, viewer: Player | None, first: int) -> Replay:
    stored = visible_game(tx, game_id, viewer)
    if first > stored.seq:
        raise Invalid(f"from: the game has only {stored.seq} moves")
    last = min(first + REPLAY_PAGE, stored.seq)
    checkpoint, game = moves.checkpoint(tx, stored, first)
    actions = moves.actions(tx, stored, checkpoint, last)
    for action in actions[: first - checkpoint]:
        game, _ = play(game, action)
    start, diffs = state_of(game), []
    for seq, action in enumerate(actions[first - checkpoint :], first + 1):
        game, events = play(game, action)
        diffs.append(messages.diff(seq, events, game))
    return {"start": start, "diffs": diffs, "next": last if last < stored.seq else None}
