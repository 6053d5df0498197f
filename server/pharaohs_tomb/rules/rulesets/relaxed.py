"""Relaxed rules: where a classic game would end, a new board is dealt and all else is kept."""

from dataclasses import dataclass

from ..actions import Event
from ..board import to_rows
from ..game import Draws, Game
from ..position import Position
from .classic import Classic


@dataclass(frozen=True)
class Relaxed(Classic):
    name = "relaxed"
    redeals = True

    def playable_at(self, seed: bytes, position: Position, draws: Draws, events: list[Event]) -> Game:
        game = self.game_at(seed, position, draws)
        if game.over:
            game = self.deal(seed, position, draws)
            events.append({"type": "deal", "board": to_rows(game.position.board)})
        return game


RELAXED = Relaxed()
