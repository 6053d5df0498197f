"""What a player can do, and the events that tell what followed."""

from dataclasses import dataclass
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from ..common.refusals import WrongMoment

Placeable = Literal["free", "key"]
Bonus = Literal["free", "key", "warp"]


class SwapEvent(TypedDict):
    type: Literal["swap"]
    a: int
    b: int


class PlaceEvent(TypedDict):
    type: Literal["place"]
    bonus: Placeable
    at: int
    glyph: NotRequired[int]


class WarpEvent(TypedDict):
    type: Literal["warp"]


class Combo(TypedDict):
    glyph: int
    cells: list[int]
    points: int


class ClearEvent(TypedDict):
    type: Literal["clear"]
    combos: list[Combo]
    refill: list[tuple[int, int]]


class AwardEvent(TypedDict):
    type: Literal["award"]
    bonus: Bonus
    glyph: NotRequired[int]


class LevelEvent(TypedDict):
    type: Literal["level"]
    level: int
    board: list[str]


class DealEvent(TypedDict):
    type: Literal["deal"]
    board: list[str]


class ExtraMoveEvent(TypedDict):
    type: Literal["extra_move"]


class TurnEvent(TypedDict):
    type: Literal["turn"]
    seat: int
    round: int


ActionEvent = SwapEvent | PlaceEvent | WarpEvent
Event = ActionEvent | ClearEvent | AwardEvent | LevelEvent | DealEvent | ExtraMoveEvent | TurnEvent


def largest_combination(events: list[Event]) -> int:
    """The size of an action's largest combination over all waves, or 0 if it made no line."""
    combos = (combo for event in events if event["type"] == "clear" for combo in event["combos"])
    return max((len(combo["cells"]) for combo in combos), default=0)


RefusalCode = Literal["game_over", "not_adjacent", "no_match", "no_bonus", "warp_active", "empty_cell"]


@dataclass(frozen=True, slots=True)
class Swap:
    a: int
    b: int

    def as_event(self) -> SwapEvent:
        return {"type": "swap", "a": self.a, "b": self.b}


@dataclass(frozen=True, slots=True)
class Place:
    bonus: Placeable
    at: int

    def as_event(self) -> PlaceEvent:
        return {"type": "place", "bonus": self.bonus, "at": self.at}


@dataclass(frozen=True, slots=True)
class Warp:
    def as_event(self) -> WarpEvent:
        return {"type": "warp"}


Action = Swap | Place | Warp


class IllegalAction(WrongMoment):
    def __init__(self, code: RefusalCode, message: str) -> None:
        super().__init__(message, code=code)
