"""Every puzzle that ships, in the order of the path, and the three of each day."""

import re
from datetime import date
from functools import cache
from pathlib import Path

from ...common.refusals import NotFound
from ...rules.puzzle import ID_LENGTH, Puzzle, from_line

SETS = Path(__file__).with_name("sets")
CHAMBER_SIZE = 12
# What each of the first puzzles teaches, in the order of lessons.txt.
LESSONS = (
    *("line", "two_lines", "fall", "waves", "order", "leftover"),
    *("corner", "setup", "free", "key", "warp", "rescue"),
)
# Each day has one puzzle from each of these ranges of difficulty.
_DAILY_RANGES = ((1, 4), (4, 7), (7, 10))
_ID_OR_LINK = re.compile(rf"(?:.*/p/)?([a-z0-9]{{{ID_LENGTH}}})(?:[/?#].*|\W*)")


@cache
def puzzles_in(name: str) -> list[Puzzle]:
    return [from_line(line) for line in (SETS / f"{name}.txt").read_text().splitlines()]


@cache
def in_order() -> list[Puzzle]:
    """The lessons, then every mined set together, easiest first."""
    mined = [puzzle for path in SETS.glob("mined-*.txt") for puzzle in puzzles_in(path.stem)]
    return puzzles_in("lessons") + sorted(mined, key=lambda p: (p.difficulty, p.task.actions, p.id))


@cache
def _places() -> dict[str, int]:
    return {puzzle.id: place for place, puzzle in enumerate(in_order())}


def place_of(puzzle: Puzzle) -> int:
    return _places()[puzzle.id]


def with_id(puzzle_id: str) -> Puzzle | None:
    place = _places().get(puzzle_id)
    return None if place is None else in_order()[place]


def existing(id_or_link: str) -> Puzzle:
    found = _ID_OR_LINK.fullmatch(id_or_link.strip().lower())
    if puzzle := with_id(found[1] if found else ""):
        return puzzle
    raise NotFound("There is no such puzzle.")


@cache
def _daily_pools() -> list[list[Puzzle]]:
    """The easy, medium and hard puzzles that days draw on, shuffled by their ids, which are hashes.

    They come from the first set alone, so that mining more changes no day.
    """
    shuffled = sorted(puzzles_in("mined-1"))
    return [[p for p in shuffled if low <= p.difficulty < high] for low, high in _DAILY_RANGES]


def of_day(day: str) -> list[Puzzle]:
    """A day's three puzzles: easy, medium and hard."""
    number = date.fromisoformat(day).toordinal()
    return [pool[number % len(pool)] for pool in _daily_pools()]
