"""Players, tombs and games as they are stored."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

Ending = Literal["no_moves", "by_player", "time", "solved", "failed", "out_of_moves", "cancelled"]
Why = Literal[
    "no_moves",
    "out_of_moves",
    "solved",
    "failed",
    "by_player",
    "time",
    "day_closed",
    "merged",
    "resigned",
    "claimed",
    "overdue",
    "left",
    "withdrawn",
    "declined",
    "lapsed",
    "barred",
    "cancelled",
]
"""A finer account of an ending. `cancelled` is left only where an earlier format did not store more."""
Series = Literal["long", "short"]
"""Each day has two tombs: a classic game, and one of counted moves."""
Strength = Literal["easy", "medium", "hard"]


class Player(NamedTuple):
    key: int
    id: str
    name: str
    bot: bool
    created_at: float


@dataclass(frozen=True, slots=True)
class Tomb:
    """A seed and a starting position, shared by everyone who plays the same tiles."""

    key: int
    mode: str
    """The mode that made it, which says who may see its tiles or play them again."""
    seed: bytes = field(repr=False)
    ruleset: str
    start: bytes
    day: str | None
    series: Series | None
    race: int | None
    seconds: int | None
    """How long a game in it lasts, if it is played against a clock."""
    puzzle: str | None


class Seat(NamedTuple):
    """Who plays one side of a game, and what they have scored."""

    number: int
    player: Player | None
    """None once they are deleted. The seat is never open again."""
    score: int
    leaderboard: str | None
    strength: Strength | None
    """Set where the server plays it."""


class StoredGame(NamedTuple):
    key: int
    id: str
    mode: str
    challenged: int | None
    """The key of the game that this one challenges."""
    challenged_score: int | None
    starts_at: float | None
    ends_at: float | None
    begun_at: float | None
    """When it was first played in. A game without it is untouched."""
    played_at: float
    set_aside: bool
    """Whether it was a player's ranked try, until they were merged with one who had an earlier try."""
    seq: int
    level: int
    ended: Ending | None
    ended_at: float | None
    why: Why | None
    ended_by: int | None
    """These three are stored only for an ending that came from outside the rules."""
    winner: int | None
    to_move: int | None
    """Whose turn it is, in a game of several seats that are all taken."""
    state: bytes
    tomb: Tomb
    seats: tuple[Seat, ...]
    """Those that have been taken, in order."""

    @property
    def player(self) -> Player:
        """A solo game's player, or the first remaining player of several. A game always has one."""
        return next(seat.player for seat in self.seats if seat.player)

    @property
    def score(self) -> int:
        """A solo game's score."""
        return self.seats[0].score

    @property
    def bot_strength(self) -> Strength | None:
        """The strength of the bot that the server plays in this game, if there is one."""
        return next((seat.strength for seat in self.seats if seat.strength), None)

    def seat(self, number: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.number == number), None)

    def seat_of(self, player: Player | None) -> Seat | None:
        key = player.key if player else None
        return next((seat for seat in self.seats if seat.player and seat.player.key == key), None)

    def belongs_to(self, player: Player | None) -> bool:
        return self.seat_of(player) is not None


Score = TypeVar("Score", int, tuple[int, int])


def place_among(scores: Iterable[Score], score: Score) -> int:
    """A score's place among others, from 1. Equal scores share a place."""
    return 1 + sum(other > score for other in scores)
