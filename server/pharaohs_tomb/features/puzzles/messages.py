"""Answers about puzzles."""

from typing import Literal

from typing_extensions import TypedDict

from ...rules.actions import ActionEvent
from ...rules.view import State, TaskView


class PuzzleEntry(TaskView):
    id: str


class PuzzleList(TypedDict):
    puzzles: list[PuzzleEntry]
    next: int | None


class PuzzleResult(TypedDict):
    outcome: Literal["clean", "solved", "failed"]
    tries: int
    helped: bool


class PuzzleView(PuzzleEntry):
    """`number` is its place on the path. `result` is the caller's, and null until a try has ended."""

    number: int
    start: State
    result: PuzzleResult | None
    begun: bool


class Puzzle(PuzzleView):
    """`lesson` names the idea that it teaches, and `again` says that the path will bring it back.

    `latest` is the result of the caller's last go at it alone, and `game` their unfinished try. After a
    puzzle that came back, `next` goes on from the caller's place on the path.
    """

    chamber: int
    lesson: str | None
    again: bool
    latest: PuzzleResult | None
    game: str | None
    next: str | None


class PuzzleOfDay(PuzzleView):
    """`result` counts earlier tries too, and `that_day` does not."""

    that_day: PuzzleResult | None


class PuzzleDay(TypedDict):
    date: str
    open: bool
    puzzles: list[PuzzleOfDay]


class PuzzlePath(TypedDict):
    """`chambers` has the number solved in each, and `again` up to 4 puzzles that will come back."""

    chamber: int
    chamber_size: int
    chambers: list[int]
    puzzles: list[PuzzleView]
    again: list[PuzzleView]
    next: PuzzleView | None
    solved: int
    clean: int
    total: int


class PuzzleHint(TypedDict):
    action: ActionEvent | None
    back: int


class PuzzleTried(TypedDict):
    id: str
    number: int
    solved: bool


class WaitingPuzzles(TypedDict):
    kind: Literal["puzzles"]
    solved: int
    total: int


class PuzzleOfGame(TypedDict):
    puzzle: str | None


class PuzzleOfRow(TypedDict):
    puzzle: PuzzleTried | None
