"""Rebuilds a replay's diffs from stored actions. It runs in a worker process, so it imports little."""

import gzip
from collections.abc import Sequence

import msgspec

from ...rules.actions import Action
from ...rules.game import Game
from ...rules.turn import play
from ...rules.view import state_of
from .socket_messages import Replay, diff


def packed_page(game: Game, seq: int, actions: Sequence[Action], first: int, following: int | None) -> bytes:
    """A replay's page from `first`, as gzipped JSON. `actions` follow `game`, which is at `seq`."""
    for action in actions[: first - seq]:
        game, _ = play(game, action)
    page: Replay = {"start": state_of(game), "diffs": [], "next": following}
    for number, action in enumerate(actions[first - seq :], first + 1):
        game, events = play(game, action)
        page["diffs"].append(diff(number, events, game))
    return gzip.compress(msgspec.json.encode(page), 4)
