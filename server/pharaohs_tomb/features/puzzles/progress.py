"""What a player's tries add up to: a result for each puzzle, and what to play next.

Nothing is stored but the games themselves, so merging two players or deleting one needs no more care here.
"""

from collections.abc import Sequence
from itertools import groupby

from ...common import days
from ...rules.puzzle import Puzzle
from . import catalogue
from .messages import PuzzleResult
from .store import Try

# A failed puzzle comes back once this many others have been visited.
RETURNS_AFTER = 4


def result_of(tries: Sequence[Try]) -> PuzzleResult | None:
    """The result of a player's tries at one puzzle. Nothing after the first solve changes it."""
    solve = min((one for one in tries if one.solved), key=lambda one: one.played_at, default=None)
    if solve:
        tries = [one for one in tries if one.begun_at <= solve.played_at]
    elif not any(one.ended for one in tries):
        return None
    helped = any(one.helped_at and (not solve or one.helped_at <= solve.played_at) for one in tries)
    if not solve:
        return {"outcome": "failed", "tries": len(tries), "helped": helped}
    clean = len(tries) == 1 and not helped
    return {"outcome": "clean" if clean else "solved", "tries": len(tries), "helped": helped}


def results_on(day: str, tries: Sequence[Try]) -> list[PuzzleResult | None]:
    """The results for a day's three puzzles, from the tries begun while it was that day somewhere."""
    return [_result_on(day, [one for one in tries if one.puzzle == p.id]) for p in catalogue.of_day(day)]


def begun_on(day: str, tries: Sequence[Try]) -> list[Try]:
    """The tries that were begun while it was that day somewhere."""
    return [one for one in tries if days.is_open(day, one.begun_at)]


def _result_on(day: str, tries: Sequence[Try]) -> PuzzleResult | None:
    in_time = begun_on(day, tries)
    if not result_of(in_time):
        return None
    # Earlier tries don't solve it for the day, but the day's is then not the first.
    earlier = [one._replace(ended="failed") for one in tries if one.begun_at < in_time[0].begun_at]
    return result_of(earlier + in_time)


def _is_of_the_day(one: Try) -> bool:
    return any(
        one.puzzle == puzzle.id for day in days.open_days(one.begun_at) for puzzle in catalogue.of_day(day)
    )


class Progress:
    def __init__(self, tries: Sequence[Try]) -> None:
        """`tries` are one player's, oldest first."""
        by_puzzle: dict[str, list[Try]] = {}
        # A visit is a run of tries at one puzzle. It masters the puzzle by solving it with no help.
        self._last_visits: dict[str, int] = {}
        self._mastered: set[str] = set()
        self._latest_tries: dict[str, list[Try]] = {}
        self._visits, self._just_returned = 0, False
        for puzzle_id, run in groupby(tries, lambda one: one.puzzle):
            visit = list(run)
            self._visits += 1
            self._just_returned = puzzle_id in by_puzzle
            self._last_visits[puzzle_id] = self._visits
            self._latest_tries[puzzle_id] = visit
            by_puzzle.setdefault(puzzle_id, []).extend(visit)
            if (result := result_of(visit)) and result["outcome"] != "failed" and not result["helped"]:
                self._mastered.add(puzzle_id)
        self._first_tries = [own[0] for own in by_puzzle.values()]
        self.results = {id_: result for id_, own in by_puzzle.items() if (result := result_of(own))}

    def is_begun(self, puzzle: Puzzle) -> bool:
        return puzzle.id in self._latest_tries

    def latest(self, puzzle: Puzzle) -> PuzzleResult | None:
        """How the last visit to a puzzle went, leaving out the tries that led to an earlier solve."""
        tries = self._latest_tries.get(puzzle.id, [])
        first = max((after for after, one in enumerate(tries[:-1], 1) if one.solved), default=0)
        return result_of(tries[first:])

    def is_solved(self, puzzle: Puzzle) -> bool:
        return puzzle.id in self.results and self.results[puzzle.id]["outcome"] != "failed"

    def is_owed(self, puzzle: Puzzle) -> bool:
        return puzzle.id in self.results and puzzle.id not in self._mastered

    def owed(self) -> list[Puzzle]:
        """The puzzles to repeat, which were failed or solved only with help: longest ago first."""
        puzzles = map(catalogue.with_id, sorted(self.results, key=self._last_visits.__getitem__))
        return [puzzle for puzzle in puzzles if puzzle and self.is_owed(puzzle)]

    def next(self, after: Puzzle | None = None) -> Puzzle | None:
        """The first new puzzle further along the path, unless one from before it is due to come back."""
        return self._following(after, after)

    def onward(self, after: Puzzle) -> Puzzle | None:
        """Like `next`, but after a puzzle that came back it goes on from the player's place on the path."""
        if not self.is_begun(after):
            return self.next(after)
        # The day's puzzles lie all along the path, and say nothing about how far the player has come.
        met = (
            one for one in reversed(self._first_tries) if one.puzzle == after.id or not _is_of_the_day(one)
        )
        return self._following(after, catalogue.with_id(next(met).puzzle))

    def _following(self, after: Puzzle | None, place: Puzzle | None) -> Puzzle | None:
        path = catalogue.in_order()
        start = catalogue.place_of(place) + 1 if place else 0
        ahead = (puzzle for puzzle in path[start:] + path[:start] if puzzle != after)
        new = next((puzzle for puzzle in ahead if puzzle.id not in self.results), None)
        owed = (puzzle for puzzle in self.owed() if puzzle != after)
        if new is None:
            return next(owed, None)
        # Never two in a row, so that the path goes on however many are owed.
        if self._just_returned:
            return new
        due = (puzzle for puzzle in owed if self._visits - self._last_visits[puzzle.id] >= RETURNS_AFTER)
        return next((puzzle for puzzle in due if catalogue.place_of(puzzle) < catalogue.place_of(new)), new)
