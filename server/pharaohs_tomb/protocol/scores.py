"""Answers about who is ahead."""

from typing import Annotated

from typing_extensions import TypedDict

from ..modes import MODES
from ..modes.values import AnyCase, one_of

RankedMode = Annotated[str, one_of(name for name, mode in MODES.items() if mode.ranked), AnyCase]


class Score(TypedDict):
    place: int
    name: str
    score: int
    level: int
    game: str
    you: bool


class Leaderboard(TypedDict):
    scores: list[Score]
    rank: int | None


class Standing(Score):
    over: bool
    bot: bool


class Standings(TypedDict):
    standings: list[Standing]


class OwnDaily(TypedDict):
    game: str | None
    streak: int
