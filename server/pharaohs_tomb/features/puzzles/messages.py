"""Answers about puzzles."""

from typing import Literal

from typing_extensions import TypedDict

from ...rules.events import ActionEvent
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
    number: int
    start: State
    result: PuzzleResult | None
    begun: bool


class Puzzle(PuzzleView):
    chamber: int
    lesson: str | None
    again: bool
    latest: PuzzleResult | None
    game: str | None
    next: str | None
    onward: str | None


class PuzzleOfDay(PuzzleView):
    that_day: PuzzleResult | None


class PuzzleDay(TypedDict):
    date: str
    open: bool
    puzzles: list[PuzzleOfDay]


class PuzzlePath(TypedDict):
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
