"""Bodies and answers about circles."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from ...common.records import Series
from ...core.feature import extensible
from ...core.players.messages import Player
from ..daily.messages import WeekRow
from ..puzzles.messages import PuzzleResult


class CircleName(TypedDict):
    id: str
    name: str


class Circle(CircleName):
    members: list[Player]
    maker: str | None
    you: str | None
    barred: bool


class DayResult(Player):
    place: int
    score: int
    level: int
    game: str
    over: bool
    you: bool


class CircleDay(TypedDict):
    results: list[DayResult]
    waiting: list[Player]


class DayPuzzles(Player):
    results: list[PuzzleResult | None]
    you: bool


class CircleWeekRow(WeekRow):
    id: str
    points: NotRequired[list[int | None]]


class CircleWeek(TypedDict):
    days: list[str]
    rows: list[CircleWeekRow]
    open: list[str]
    series: Series
    settled: bool


class WeekWon(TypedDict):
    monday: str
    names: list[str]
    ids: list[str]
    total: int
    series: Series
    settled: bool
    you: bool


class BestGame(Player):
    place: int
    score: int
    level: int
    game: str
    date: str | None
    you: bool


class CircleResults(TypedDict):
    day: CircleDay
    puzzles: list[DayPuzzles]
    week: CircleWeek
    winners: list[WeekWon]
    best: list[BestGame]


@extensible
class CirclePage(Circle, CircleResults):
    pass


class OwnCircle(CircleName):
    members: int
    day: CircleDay | None


class OwnCircles(TypedDict):
    circles: list[OwnCircle]


class WaitingWeek(TypedDict):
    kind: Literal["week"]
    id: str
    name: str
    winners: list[str]
    you: bool
    settled: bool


class CirclesHeld(TypedDict):
    circles: int
