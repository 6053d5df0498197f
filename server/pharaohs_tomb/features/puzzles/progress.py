"""What a player's tries add up to: a result for each puzzle, and what to play next.

The games are the record. The sum of all but the latest is kept too, and is made again whenever it is missing.
"""

from collections.abc import Sequence
from itertools import chain

import msgspec

from ...common import days
from ...common.records import Player
from ...db.database import Tx
from ...rules.puzzle import Puzzle
from . import catalogue, store
from .messages import PuzzleResult
from .store import Try

# A failed puzzle comes back once this many others have been visited.
RETURNS_AFTER = 4
# The latest tries may still change, so they stay out of the kept sum, which grows by as many at a time.
_LOOSE_TRIES = 10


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


def latest_result(tries: Sequence[Try], count: int) -> PuzzleResult | None:
    """How the last `count` tries at a puzzle went, leaving out those that led to an earlier solve."""
    visit = tries[len(tries) - count :]
    first = max((after for after, one in enumerate(visit[:-1], 1) if one.solved), default=0)
    return result_of(visit[first:])


class Met(msgspec.Struct, array_like=True, gc=False):
    """One puzzle that a player has tried. A visit is a run of tries at it, and visits are numbered."""

    first_visit: int
    last_visit: int = 0
    last_tries: int = 0
    ended: bool = False
    solved: bool = False
    clean: bool = False
    mastered: bool = False
    """Whether a visit solved it with no help."""


class Progress(msgspec.Struct):
    met: dict[str, Met] = {}
    visits: int = 0
    place: str | None = None
    """The last new puzzle, leaving out those of the day, which lie all along the path."""
    just_returned: bool = False
    just_helped: bool = False
    last_summed: int = 0
    """The key of the last game in the kept sum."""

    def add(self, tries: Sequence[Try]) -> "Progress":
        """`tries` are the player's next, oldest first."""
        for one in tries:
            is_new = one.puzzle not in self.met
            met = self.met.setdefault(one.puzzle, Met(self.visits + 1))
            if is_new and not _is_of_the_day(one):
                self.place = one.puzzle
            if is_new or met.last_visit != self.visits:
                self.visits += 1
                self.just_returned, self.just_helped = not is_new, False
                met.last_visit, met.last_tries = self.visits, 0
            if one.helped_at and not (one.solved and one.helped_at > one.played_at):
                self.just_helped = True
            met.last_tries += 1
            met.ended |= one.ended is not None
            met.solved |= one.solved
            met.mastered |= one.solved and not self.just_helped
            met.clean |= is_new and met.mastered
        return self

    def owed(self) -> list[Puzzle]:
        """The puzzles to repeat, which were failed or solved only with help: longest ago first."""
        owed = sorted(
            (met.last_visit, id_) for id_, met in self.met.items() if met.ended and not met.mastered
        )
        return [puzzle for _, id_ in owed if (puzzle := catalogue.with_id(id_))]

    def next(self, after: Puzzle | None = None) -> Puzzle | None:
        """The first new puzzle further along the path, unless one from before it is due to come back.

        After a puzzle that came back, the path goes on from the player's place on it.
        """
        met, place = self.met.get(after.id) if after else None, after
        if met and self.place and self.met[self.place].first_visit > met.first_visit:
            place = catalogue.with_id(self.place)
        path = catalogue.in_order()
        start = catalogue.place_of(place) + 1 if place else 0
        done = {id_ for id_, each in self.met.items() if each.ended}
        ahead = chain(path[start:], path[:start])
        new = next((puzzle for puzzle in ahead if puzzle.id not in done and puzzle != after), None)
        owed = (puzzle for puzzle in self.owed() if puzzle != after)
        if new is None:
            return next(owed, None)
        # Never two in a row, so that the path goes on however many are owed.
        if self.just_returned:
            return new
        due = (puzzle for puzzle in owed if self.visits - self.met[puzzle.id].last_visit >= RETURNS_AFTER)
        return next((puzzle for puzzle in due if catalogue.place_of(puzzle) < catalogue.place_of(new)), new)


def progress_of(tx: Tx, player: Player | None) -> Progress:
    if player is None:
        return Progress()
    last_game, kept = store.kept_progress(tx, player)
    progress, tries = msgspec.json.decode(kept, type=Progress), store.tries_after(tx, player, last_game)
    old, loose = tries[:-_LOOSE_TRIES], tries[-_LOOSE_TRIES:]
    last_game = max((one.game for one in old), default=0)
    # A game may be begun long after it was made, and the sum must hold every try up to its last game.
    if len(old) < _LOOSE_TRIES or any(one.game < last_game for one in loose) or not tx.restart_as_write():
        return progress.add(tries)
    progress.add(old).last_summed = last_game
    store.keep_progress(tx, player, last_game, msgspec.json.encode(progress).decode())
    return progress.add(loose)
