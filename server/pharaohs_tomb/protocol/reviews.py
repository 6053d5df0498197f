"""A game's review, as docs/review.md describes it."""

from typing import Literal

from typing_extensions import TypedDict

from ..rules.events import ActionEvent
from ..rules.view import PocketView


class ReviewedPosition(TypedDict):
    board: list[str]
    level: int
    score: int
    cleared: int
    pocket: PocketView
    diagonals: int


class RatedAction(TypedDict):
    intent: ActionEvent
    points: int
    largest: int
    ways_on: int
    opens_door: bool
    risk: float


class TurningPoint(TypedDict):
    kind: Literal["risked_end", "missed_combination", "wasted_bonus"]
    seq: int
    position: ReviewedPosition
    played: RatedAction
    better: RatedAction


class Review(TypedDict):
    scores: list[int]
    swaps: list[int]
    levels: list[tuple[int, int]]
    turning_points: list[TurningPoint]
