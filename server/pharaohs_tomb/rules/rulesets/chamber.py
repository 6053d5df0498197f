"""A day's chamber: counted moves on one level. A full bar breaks the seal, and play goes on."""

from dataclasses import dataclass
from struct import Struct
from typing import Self

from ..actions import Event
from ..game import Draws, Game
from ..position import Position
from ..view import Status
from ..waves import settled
from .counted import Counted

_PACKED = Struct("<HB")


@dataclass(frozen=True)
class Chamber(Counted):
    name = "chamber"

    number: int
    """From 1 for Monday's to 7 for Sunday's."""

    def game_at(self, seed: bytes, position: Position, draws: Draws) -> Game:
        return super().game_at(seed, position._replace(chamber=self.number), draws)

    def follow(self, game: Game, position: Position, events: list[Event]) -> Game:
        position, draws = settled(game.seed, position, game.draws, events, refills=True)
        return self.after_waves(game.seed, position, draws, events)

    def describe(self, position: Position, status: Status) -> None:
        super().describe(position, status)
        status["chamber"] = self.number

    def pack(self) -> bytes:
        return _PACKED.pack(self.moves_left, self.number)

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        return cls(*_PACKED.unpack(packed))
