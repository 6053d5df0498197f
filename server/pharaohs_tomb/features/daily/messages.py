"""Answers about days and weeks."""

from typing import Literal

from typing_extensions import TypedDict

from ...common.records import Series, Strength


class WeekRow(TypedDict):
    place: int
    name: str
    scores: list[int | None]
    total: int
    you: bool
    won: list[bool]
    dropped: int | None


class Week(TypedDict):
    days: list[str]
    rows: list[WeekRow]
    open: list[str]


class SiteTable(Week):
    own: WeekRow | None
    series: Series


class SiteWeek(SiteTable):
    long_week: SiteTable | None
    """In a week that has long dailies beside the short ones."""


class Today(TypedDict):
    played: int
    game: str | None
    progress: Literal["new", "playing", "finished"]
    place: int | None
    streak: int
    best_streak: int
    named: bool


class DayPlayed(TypedDict):
    date: str
    series: Series
    game: str
    score: int
    over: bool
    ranked: bool


class Calendar(TypedDict):
    days: list[DayPlayed]
    open: list[str]
    streak: int
    best_streak: int


class DailyBot(TypedDict):
    strength: Strength
    score: int
    game: str


class WaitingTomb(TypedDict):
    kind: Literal["tomb"]
    id: str | None
    progress: Literal["new", "playing", "finished"]
    score: int


class DayOfRow(TypedDict):
    date: str | None
    series: Series | None


class DayOfGame(DayOfRow):
    bots: list[DailyBot]
    counts_instead: str | None
    personal_best: bool
