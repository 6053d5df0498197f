"""Bodies and answers about circles."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from ...common.records import Series
from ...core.feature import extensible
from ...core.players.messages import Player
from ...core.values import Day, Strict
from ..daily.messages import WeekRow
from ..puzzles.messages import PuzzleResult


class CircleName(TypedDict):
    id: str
    name: str


class Circle(CircleName):
    """`maker` is the id of the member who manages it, and `you` the caller's if they are a member."""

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
    """A member who has tried the day's puzzles, with a result or null for each."""

    results: list[PuzzleResult | None]
    you: bool


class CircleWeekRow(WeekRow):
    """In the short series `total` and `dropped` go by `points`, and in the long one by `scores`."""

    id: str
    points: NotRequired[list[int | None]]


class CircleTable(TypedDict):
    """A row for each member. Once it is settled only names change, and a deleted player's row goes."""

    days: list[str]
    rows: list[CircleWeekRow]
    open: list[str]
    series: Series
    settled: bool


class Dig(TypedDict):
    doors: int
    goal: int
    opened: bool


class Digger(Player):
    doors: int


class CircleWeek(CircleTable):
    dig: Dig | None
    diggers: list[Digger]
    long_week: CircleTable | None


class ChamberOpening(TypedDict):
    """The last burial chamber that opened, for a member who has yet to see it."""

    monday: str
    diggers: list[Digger]


class SeenOpening(Strict):
    date: Day


class WeekWon(TypedDict):
    """A week that is not yet settled gives its leaders."""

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
    """`winners` go back 26 weeks, and `best` are classic games. `seals` are Mondays, the latest first."""

    seals: list[str]
    opening: ChamberOpening | None


class OwnCircle(CircleName):
    members: int
    day: CircleDay | None
    dig: Dig | None


class OwnCircles(TypedDict):
    circles: list[OwnCircle]


class WaitingWeek(TypedDict):
    kind: Literal["week"]
    id: str
    name: str
    winners: list[str]
    you: bool
    settled: bool


class WaitingChamber(TypedDict):
    kind: Literal["chamber"]
    id: str
    name: str


class CirclesHeld(TypedDict):
    circles: int
