"""What a duel adds to a game, and to a row of a player's games."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from ...common.records import Strength
from ...core.players.messages import Author, Player
from ...core.values import Strict

DuelPhase = Literal["invited", "playing", "over"]
DuelResult = Literal["won", "lost", "drawn"]
ClaimState = Annotated[
    Literal["soon", "now"] | None, Field(description="Set from two days before the turn can be claimed.")
]
# `from` is a keyword, so this one can't be a class.
LastTurn = TypedDict("LastTurn", {"seat": int, "from": int, "to": int})


class DuelTally(TypedDict):
    wins: list[int]
    draws: int


class Duel(TypedDict):
    phase: DuelPhase
    maker: Annotated[int, Field(description="The seat of the player who made it.")]
    invited: Annotated[Player | None, Field(description="Whom the open seat is kept for.")]
    deadline: Annotated[
        float | None, Field(description="When the invitation lapses, or the turn can be claimed.")
    ]
    rounds: int
    strength: Annotated[Strength | None, Field(description="Of the server's bot, in the other seat.")]
    last_turn: Annotated[LastTurn | None, Field(description="The `seq` before and after the last turn.")]
    rematch: Annotated[str | None, Field(description="The id of the next duel, on offer or begun.")]
    tally: Annotated[DuelTally | None, Field(description="Over these two players' duels, in seat order.")]
    claim: ClaimState
    is_rematch: bool
    rematch_by: Annotated[int | None, Field(description="The seat whose offer of a rematch is unanswered.")]
    refused_by: Annotated[int | None, Field(description="The seat that refused one, and alone may offer it.")]


class OwnDuel(TypedDict):
    phase: DuelPhase
    rival: str | None
    rival_score: int
    your_turn: bool
    result: DuelResult | None
    strength: Annotated[Strength | None, Field(description="Set where the rival is the server's bot.")]
    invited: Annotated[str | None, Field(description="The name of whom an invitation is or was kept for.")]
    claim: ClaimState


class Claim(Strict):
    win: bool = True


class Rivals(TypedDict):
    rivals: list[Player]


class WaitingDuel(TypedDict):
    kind: Literal["turn", "call_out", "rematch"]
    id: str
    rival: str | None
    deadline: float | None
    claim: ClaimState


class DuelOfGame(TypedDict):
    duel: Duel | None
    player: Author
    """The maker, while they exist."""


class DuelOfRow(TypedDict):
    duel: OwnDuel | None


class DuelsHeld(TypedDict):
    duels: int
