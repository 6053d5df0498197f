"""What a player can do."""

from dataclasses import dataclass
from typing import Any, Literal

Placeable = Literal["free", "key"]
Event = dict[str, Any]
RefusalCode = Literal["game_over", "not_adjacent", "no_match", "no_bonus", "warp_active"]


@dataclass(frozen=True, slots=True)
class Swap:
    a: int
    b: int

    def as_event(self) -> Event:
        return {"type": "swap", "a": self.a, "b": self.b}


@dataclass(frozen=True, slots=True)
class Place:
    bonus: Placeable
    at: int

    def as_event(self) -> Event:
        return {"type": "place", "bonus": self.bonus, "at": self.at}


@dataclass(frozen=True, slots=True)
class Warp:
    def as_event(self) -> Event:
        return {"type": "warp"}


Action = Swap | Place | Warp


class IllegalAction(Exception):
    def __init__(self, code: RefusalCode, message: str) -> None:
        super().__init__(message)
        self.code = code
