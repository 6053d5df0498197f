"""A game, and the ruleset that it carries."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Self

from ..common.records import Ending
from .actions import Action, Event
from .board import SIDE
from .position import Position
from .rescue import Rescue
from .swaps import Pair

if TYPE_CHECKING:
    from .view import Status

RULES_VERSION = 1


class Draws(NamedTuple):
    """How far into each of this level's random streams the game is."""

    columns: tuple[int, ...] = (0,) * SIDE
    deals: int = 0
    frees: int = 0


class Game(NamedTuple):
    """A settled position, the hidden state of its random streams, and what can be played in it."""

    seed: bytes
    ruleset: "Ruleset"
    position: Position
    """Its score, pocket and diagonal moves are those of the seat to move."""
    draws: Draws
    swaps: list[Pair]
    rescue: Rescue | None

    @property
    def relaxed(self) -> bool:
        return self.ruleset.redeals

    @property
    def over(self) -> bool:
        return not self.swaps and self.rescue is None

    @property
    def ending(self) -> Ending | None:
        """Why the rules have ended it, if they have."""
        return self.ruleset.ending if self.over else None

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's score."""
        return self.ruleset.scores(self.position)

    @property
    def winner(self) -> int | None:
        """The seat that has beaten another, once the rules have ended the game."""
        if not self.over or len(set(scores := self.scores)) == 1:
            return None
        return scores.index(max(scores))

    def __repr__(self) -> str:
        return f"Game({self.position})"  # the seed stays out of logs


@dataclass(frozen=True)
class Ruleset(ABC):
    """What follows an action, when the game ends, and who is to move.

    An instance also holds the ruleset's own state, such as the moves left, so an action may give a new one.
    """

    name: ClassVar[str]
    """Stored with each tomb, so it never changes."""
    seats: ClassVar[int] = 1
    redeals: ClassVar[bool] = False
    """Whether a board on which no line can be made is dealt again."""

    @abstractmethod
    def game_at(self, seed: bytes, position: Position, draws: Draws) -> Game:
        """The game at a settled position, with its swaps or its rescue, or with neither if it is over."""

    @abstractmethod
    def follow(self, game: Game, position: Position, events: list[Event]) -> Game:
        """The game after all that follows an action, which has left `position`. Appends to `events`."""

    @property
    @abstractmethod
    def ending(self) -> Ending:
        """Why a game with nothing to play is over."""

    def check(self, position: Position, action: Action) -> None:  # noqa: B027
        """Raises IllegalAction for an action that only this ruleset forbids."""

    @property
    def seat_to_move(self) -> int:
        return 0

    def scores(self, position: Position) -> tuple[int, ...]:
        return (position.score,)

    def describe(self, position: Position, status: "Status") -> None:  # noqa: B027
        """Adds the ruleset's own state to what players see."""

    def pack(self) -> bytes:
        """The ruleset's own state, as it is stored. A released layout never changes."""
        return b""

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        return cls()


def ended(game: Game) -> Game:
    """The game stopped from outside, by its player or a deadline."""
    return game._replace(swaps=[], rescue=None)
