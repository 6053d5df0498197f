"""Players, tombs and games as they are stored."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Ending = Literal["no_moves", "by_player", "time", "solved", "failed"]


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
    relaxed: bool
    start: bytes
    day: str | None
    race: int | None
    seconds: int | None
    """How long a game in it lasts, if it is played against a clock."""
    puzzle: str | None


class StoredGame(NamedTuple):
    key: int
    id: str
    mode: str
    leaderboard: str | None
    rival: int | None
    """The key of the game that this one challenges."""
    rival_score: int | None
    starts_at: float | None
    ends_at: float | None
    begun_at: float | None
    """When it was first played in. A game without it is untouched."""
    played_at: float
    set_aside: bool
    """Whether it was a player's ranked try, until they were joined with one who had an earlier try."""
    seq: int
    score: int
    level: int
    ended: Ending | None
    state: bytes
    tomb: Tomb
    player: Player

    def belongs_to(self, player: Player | None) -> bool:
        return player is not None and player.key == self.player.key
