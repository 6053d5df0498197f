"""What a duel adds to a game, and to a row of a player's games."""

from typing import Literal

from typing_extensions import TypedDict

from ...common.records import Strength
from ...core.players.messages import Author, Player

DuelPhase = Literal["invited", "playing", "over"]
DuelResult = Literal["won", "lost", "drawn"]
# `from` is a keyword, so this one can't be a class.
LastTurn = TypedDict("LastTurn", {"seat": int, "from": int, "to": int})


class DuelTally(TypedDict):
    wins: list[int]
    draws: int


class Duel(TypedDict):
    phase: DuelPhase
    maker: int
    invited: Player | None
    deadline: float | None
    rounds: int
    strength: Strength | None
    last_turn: LastTurn | None
    rematch: str | None
    tally: DuelTally | None


class OwnDuel(TypedDict):
    phase: DuelPhase
    rival: str | None
    rival_score: int
    your_turn: bool
    result: DuelResult | None


class WaitingDuel(TypedDict):
    kind: Literal["turn", "call_out", "rematch"]
    id: str
    rival: str | None
    deadline: float | None


class DuelOfGame(TypedDict):
    duel: Duel | None
    player: Author
    """The maker, while they exist."""


class DuelOfRow(TypedDict):
    duel: OwnDuel | None


class DuelsHeld(TypedDict):
    duels: int
