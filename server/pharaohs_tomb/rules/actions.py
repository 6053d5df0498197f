"""What a player can do."""

from dataclasses import dataclass
from typing import Literal

from ..common.refusals import WrongMoment
from .events import Placeable, PlaceEvent, SwapEvent, WarpEvent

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
