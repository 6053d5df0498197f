"""What happens in a turn, in the plain values that go on the wire."""

from typing import Literal, NotRequired

# pydantic can't describe typing's own TypedDict before Python 3.12.
from typing_extensions import TypedDict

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


ActionEvent = SwapEvent | PlaceEvent | WarpEvent
Event = ActionEvent | ClearEvent | AwardEvent | LevelEvent | DealEvent
