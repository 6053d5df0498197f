"""Two seats take turns on one board. Each has its own score, pocket and diagonal moves."""

from dataclasses import dataclass, replace
from struct import Struct
from typing import NamedTuple, Self

from ...common.limits import DUEL_EXTRA_MOVE_SIZE, DUEL_MOVES, DUEL_ROUNDS
from ..actions import Event, largest_combination
from ..game import Draws, Game
from ..position import Pocket, Position
from ..view import Status, pocket_view
from .counted import Counted

# moves left, seat, round, extra move, three counts of actions; the waiting seat's score, pocket and diagonals
_PACKED = Struct("<BBB?HHHQb??B")


class Holdings(NamedTuple):
    """What one seat has to itself."""

    score: int = 0
    pocket: Pocket = Pocket()
    diagonals: int = 0


def _holdings_in(position: Position) -> Holdings:
    return Holdings(position.score, position.pocket, position.diagonals)


@dataclass(frozen=True)
class Duel(Counted):
    """A duel's rules. The position holds what the seat to move has, and `waiting` what the other has."""

    name = "duel"
    seats = 2

    moves_left: int = DUEL_MOVES
    """In this turn. It is 0 only after the last."""
    seat: int = 0
    round: int = 1
    extra_move: bool = True
    """Whether a move of this turn can still be free."""
    actions: int = 0
    last_turn: tuple[int, int] = (0, 0)
    """The number of actions before and after the last finished turn."""
    waiting: Holdings = Holdings()  # noqa: RUF009 (a tuple can't change)

    def after_waves(self, seed: bytes, position: Position, draws: Draws, events: list[Event]) -> Game:
        after, largest = replace(self, actions=self.actions + 1), largest_combination(events)
        if largest >= DUEL_EXTRA_MOVE_SIZE and self.extra_move:
            after = replace(after, extra_move=False)
            events.append({"type": "extra_move"})
        elif largest:
            after = replace(after, moves_left=self.moves_left - 1)
        if not after.moves_left:
            after = replace(after, last_turn=(self.last_turn[1], after.actions))
            if (self.seat, self.round) != (1, DUEL_ROUNDS):
                after, position = after._pass_turn(position)
                events.append({"type": "turn", "seat": after.seat, "round": after.round})
        return after.playable_at(seed, position, draws, events)

    def _pass_turn(self, position: Position) -> tuple[Self, Position]:
        after = replace(
            self,
            moves_left=DUEL_MOVES,
            seat=1 - self.seat,
            round=self.round + self.seat,
            extra_move=True,
            waiting=_holdings_in(position),
        )
        return after, position._replace(**self.waiting._asdict())

    def _holdings(self, position: Position) -> tuple[Holdings, Holdings]:
        moving = _holdings_in(position)
        return (self.waiting, moving) if self.seat else (moving, self.waiting)

    @property
    def seat_to_move(self) -> int:
        return self.seat

    def scores(self, position: Position) -> tuple[int, ...]:
        return tuple(held.score for held in self._holdings(position))

    def describe(self, position: Position, status: Status) -> None:
        super().describe(position, status)
        status["seats"] = [
            {"score": score, "pocket": pocket_view(pocket), "diagonals": diagonals}
            for score, pocket, diagonals in self._holdings(position)
        ]
        status["turn"] = {"seat": self.seat, "round": self.round}
        status["extra_move"] = self.extra_move

    def pack(self) -> bytes:
        score, (free, key, warp), diagonals = self.waiting
        turn = self.moves_left, self.seat, self.round, self.extra_move, self.actions, *self.last_turn
        return _PACKED.pack(*turn, score, -1 if free is None else free, key, warp, diagonals)

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        left, seat, number, extra, actions, first, last, *waiting = _PACKED.unpack(packed)
        score, free, key, warp, diagonals = waiting
        held = Holdings(score, Pocket(None if free < 0 else free, key, warp), diagonals)
        return cls(left, seat, number, extra, actions, (first, last), held)
