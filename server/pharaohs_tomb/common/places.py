"""Places in a table of scores."""

from collections.abc import Iterable
from typing import TypeVar

Score = TypeVar("Score", int, tuple[int, int])


def place_among(scores: Iterable[Score], score: Score) -> int:
    """Equal scores share a place."""
    return 1 + sum(other > score for other in scores)
