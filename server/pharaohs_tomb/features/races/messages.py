"""Bodies, answers and messages about races."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypeAliasType, TypedDict

from ...common.records import Strength
from ...core.players.messages import Author
from ...core.values import AnyCase, Level, Strict

LONGEST_RACE_SECONDS = 900
Length = Annotated[int, Field(ge=10, le=LONGEST_RACE_SECONDS)]
Phase = Literal["lobby", "running", "finished"]


class NewRace(Strict):
    seconds: Length
    level: Level = 1


class RaceSettings(Strict):
    seconds: Length | None = None
    level: Level | None = None


class NewBot(Strict):
    language: str | None = None
    strength: Annotated[Strength, AnyCase] = "medium"


class Racer(Author):
    game: str | None
    score: int
    level: int
    board: list[str] | None
    place: int | None
    present: bool
    strength: Strength | None


class TallyRow(Author):
    place: int
    wins: int
    points: int


class Race(TypedDict):
    id: str
    phase: Phase
    host: Annotated[str | None, Field(description="A player's id, or null if no person is left.")]
    seconds: int
    level: int
    rematch: Annotated[str | None, Field(description="The id of the next round.")]
    round: int
    current: Annotated[str, Field(description="The id of the latest round.")]
    earlier: Annotated[list[str], Field(description="The ids of the rounds before this one.")]
    tally: Annotated[list[TallyRow], Field(description="Over the finished rounds: by wins, then points.")]
    starts_at: float | None
    ends_at: float | None
    now: float
    players: Annotated[list[Racer], Field(description="In joining order. Equal scores share a place.")]
    gaps: Annotated[list[int], Field(description="The places of those who scored and were deleted later.")]


class RaceMessage(TypedDict):
    type: Literal["race"]
    you: str | None
    yours: list[str]
    barred: bool
    race: Race


class Progress(TypedDict):
    id: str
    score: int
    level: int
    place: int | None
    board: NotRequired[list[str]]


class ProgressMessage(TypedDict):
    type: Literal["progress"]
    now: float
    players: list[Progress]


def no_progress(now: float) -> ProgressMessage:
    return {"type": "progress", "now": now, "players": []}


class OpenRace(TypedDict):
    id: str
    phase: Phase
    host: str
    players: int
    seconds: int
    level: int


class WaitingRace(TypedDict):
    kind: Literal["race"]
    id: str
    phase: Literal["lobby", "running"]
    round: int
    name: str | None
    deadline: float | None
    joined: bool


class WaitingRaceResult(TypedDict):
    kind: Literal["race_result"]
    id: str
    round: int
    winners: Annotated[list[str | None], Field(description="Their names; null for a deleted player.")]
    you: bool


RaceFeedMessage = TypeAliasType("RaceFeedMessage", RaceMessage | ProgressMessage)


class RaceOfGame(TypedDict):
    race: str | None


class RaceVisited(TypedDict):
    race: Race | None


class RacesOfCircle(TypedDict):
    races: list[OpenRace]


class RacesHeld(TypedDict):
    races: int
