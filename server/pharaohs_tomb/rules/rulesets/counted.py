"""Relaxed rules for a set number of moves. A move is an action that makes a line."""

from dataclasses import dataclass, replace
from struct import Struct
from typing import Self

from ...common.records import Ending
from ..actions import Event, largest_combination
from ..game import Draws, Game
from ..position import Position
from ..view import Status
from .relaxed import Relaxed

_PACKED = Struct("<H")


@dataclass(frozen=True)
class Counted(Relaxed):
    name = "counted"

    moves_left: int

    def game_at(self, seed: bytes, position: Position, draws: Draws) -> Game:
        if not self.moves_left:
            return Game(seed, self, position, draws, [], None)
        return super().game_at(seed, position, draws)

    def after_waves(self, seed: bytes, position: Position, draws: Draws, events: list[Event]) -> Game:
        after = replace(self, moves_left=self.moves_left - 1) if largest_combination(events) else self
        return after.playable_at(seed, position, draws, events)

    def playable_at(self, seed: bytes, position: Position, draws: Draws, events: list[Event]) -> Game:
        if not self.moves_left:
            return self.game_at(seed, position, draws)
        return super().playable_at(seed, position, draws, events)

    @property
    def ending(self) -> Ending:
        return "out_of_moves"

    def describe(self, position: Position, status: Status) -> None:
        status["moves_left"] = self.moves_left

    def pack(self) -> bytes:
        return _PACKED.pack(self.moves_left)

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        return cls(*_PACKED.unpack(packed))
