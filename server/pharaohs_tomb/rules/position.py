"""Everything about a game that its player can see."""

from typing import NamedTuple

from .actions import Placeable
from .board import KEY, Board
from .levels import CHAMBERS, goal_of


class Pocket(NamedTuple):
    free: int | None = None
    key: bool = False
    warp: bool = False

    def tile_for(self, bonus: Placeable) -> int | None:
        """The tile that placing this bonus puts down, or None if its slot is empty."""
        if bonus == "free":
            return self.free
        return KEY if self.key else None

    def without(self, bonus: Placeable) -> "Pocket":
        return self._replace(free=None) if bonus == "free" else self._replace(key=False)


class Position(NamedTuple):
    board: Board
    level: int = 1
    score: int = 0
    cleared: int = 0
    pocket: Pocket = Pocket()
    diagonals: int = 0
    chamber: int = 0
    """Which of a week's chambers it is in, if any. Their goal leads to no next level."""

    @property
    def goal(self) -> int:
        return CHAMBERS[self.chamber][1] if self.chamber else goal_of(self.level)

    @property
    def unsealed(self) -> bool:
        """Whether a chamber's bar is full."""
        return bool(self.chamber) and self.cleared >= self.goal

    @property
    def can_warp(self) -> bool:
        return self.pocket.warp and not self.diagonals
