"""What each level asks for, and what it pays."""

from typing import NamedTuple

from .board import MAX_KINDS

WARP_MOVES = 3


class BonusRule(NamedTuple):
    from_level: int
    combination: int
    parts: int
    marks: int

    def earned(self, level: int, largest: int, before: int, after: int, goal: int) -> bool:
        """Whether a wave earns it, given its largest combination and the tiles cleared around it."""
        if level < self.from_level:
            return False
        passed = before * self.parts // goal
        return largest >= self.combination or (passed < self.marks and after * self.parts // goal > passed)


FREE_RULE = BonusRule(from_level=2, combination=4, parts=4, marks=4)
KEY_RULE = BonusRule(from_level=3, combination=5, parts=3, marks=3)
WARP_RULE = BonusRule(from_level=4, combination=6, parts=2, marks=1)


# A week's chambers, from 1 for Monday's: the level, and the tiles that open the door.
# Stored games name theirs by number, so these never change.
CHAMBERS = {1: (1, 120), 2: (2, 110), 3: (2, 110), 4: (3, 100), 5: (3, 100), 6: (4, 100), 7: (4, 100)}


def goal_of(level: int) -> int:
    return 550 - 50 * level if level <= 5 else 50 * (level + 1)


def kinds_of(level: int) -> int:
    return level + 5 if level < 5 else MAX_KINDS


def points_for(level: int, size: int) -> int:
    growth: int = (level + 1) ** (size - 3)
    return min(level + growth, 20 * level * size)
