"""A game's review, as docs/protocol.md describes it."""

from typing import NotRequired

from typing_extensions import TypedDict

from ...engine.advice import Reason
from ...engine.turning_points import Kind
from ...rules.actions import ActionEvent, Event
from ...rules.view import PocketView


class ReviewedPosition(TypedDict):
    board: list[str]
    level: int
    score: int
    cleared: int
    pocket: PocketView
    diagonals: int
    chamber: NotRequired[int]


class RatedAction(TypedDict):
    intent: ActionEvent
    points: int
    largest: int
    ways_on: int
    opens_door: bool
    risk: float
    combinations: int


class PlanStep(TypedDict):
    intent: ActionEvent
    events: list[Event]


class TurningPoint(TypedDict):
    kind: Kind
    seq: int
    move: NotRequired[int]
    position: ReviewedPosition
    played: RatedAction
    better: RatedAction
    reason: Reason
    plan: list[PlanStep]
    as_good: list[ActionEvent]


class Review(TypedDict):
    engine: int
    scores: list[int]
    swaps: list[int]
    levels: list[tuple[int, int]]
    turning_points: list[TurningPoint]
