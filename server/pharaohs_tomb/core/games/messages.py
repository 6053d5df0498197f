"""Answers about games and their scores."""

from typing import Annotated, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from ...common.records import Ending, Series, Why
from ...rules.view import State
from ..feature import extensible
from ..mode import MODES, GameBody
from ..players.messages import Author
from ..values import AnyCase


class ToBeat(TypedDict):
    score: int
    name: str | None
    game: str | None


class LeaderboardName(TypedDict):
    mode: str
    date: str | None
    series: NotRequired[Series]


class GameEnding(TypedDict):
    why: Why
    at: float
    winner: int | None
    by: int | None
    """In a game of several seats, the one that resigned, withdrew, declined, left or was late."""


class Offers(TypedDict):
    """What the page shows with a game, and offers when it ends."""

    new_game: GameBody
    again: GameBody | None
    result: bool
    standings: bool
    label: bool


@extensible
class Game(TypedDict):
    id: str
    mode: str
    seq: int
    state: State
    player: Author
    players: list[Author | None]
    seat: int | None
    winner: int | None
    ended: Ending | None
    ending: GameEnding | None
    relaxed: bool
    starts_at: float | None
    ends_at: float | None
    seconds: int | None
    now: float
    to_beat: ToBeat | None
    to_beat_final: bool
    challenge_block: str | None
    attempt: str | None
    ranked: bool
    leaderboard: LeaderboardName | None
    set_aside: bool
    offers: Offers


class Placement(TypedDict):
    ends_game: bool


class Challenger(TypedDict):
    name: str
    score: int
    game: str


class BeatenBy(Challenger):
    new: bool


@extensible
class OwnGame(TypedDict):
    id: str
    mode: str
    seq: int
    score: int
    level: int
    over: bool
    seat: int
    ending: GameEnding | None
    played_at: float
    set_aside: bool
    to_beat: ToBeat | None
    beaten_by: BeatenBy | None


class OwnGames(TypedDict):
    unfinished: list[OwnGame]
    best: list[OwnGame]
    """Of classic rules, and so with any long dailies."""
    best_dailies: list[OwnGame]
    set_aside: NotRequired[list[OwnGame]]


class History(TypedDict):
    games: list[OwnGame]
    next: int | None


class ChartedGame(TypedDict):
    id: str
    score: int
    level: int
    played_at: float


class Stats(TypedDict):
    games: int
    best: int
    median: int
    deepest: int
    latest: list[ChartedGame]


def ranked_modes() -> list[str]:
    return [name for name, mode in MODES.items() if mode.ranked]


RankedMode = Annotated[
    str, AnyCase, Field(json_schema_extra=lambda schema: schema.update(enum=[*ranked_modes()]))
]


class Score(TypedDict):
    place: int
    name: str
    score: int
    level: int
    game: str
    you: bool


class OwnBest(TypedDict):
    game: str
    score: int


class Ranking(TypedDict):
    scores: list[Score]
    rank: int | None
    best: OwnBest | None
    series: Series | None


class Leaderboard(Ranking):
    long_scores: Ranking | None
    """On a day that has a long tomb beside the short one."""


class Standing(Score):
    over: bool
    bot: bool


class Standings(TypedDict):
    standings: list[Standing]
