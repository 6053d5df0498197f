"""Solving puzzles exactly: every legal action is tried, a placement that makes no line included.

The only positions left out are those whose tiles can't reach the goal by their count alone.
"""

from collections.abc import Iterator

from ..rules.actions import Action, Place, Placeable, Swap, Warp
from ..rules.board import (
    ALL_CELLS,
    CELLS,
    KEY,
    MAX_KINDS,
    Board,
    cells_in,
    collapsed,
    keys_on,
    occupied,
    swapped,
    with_tile,
)
from ..rules.levels import WARP_MOVES
from ..rules.lines import combinations
from ..rules.position import Position
from ..rules.swaps import CORNER_PAIRS, swaps_of_tiles
from ..rules.task import Task

# How much less often the guessing player of `Solver.chance` tries a placement that makes no line.
QUIET_PLACEMENT_WEIGHT = 1 / 16

# The board, the pocket's three slots, and the diagonal moves: all that a puzzle's future depends on.
_State = tuple[Board, int | None, bool, bool, int]

_PLANES = range(0, MAX_KINDS * CELLS, CELLS)
_BONUSES: tuple[Placeable, ...] = ("free", "key")
_PLACEMENTS = {bonus: [Place(bonus, cell) for cell in range(CELLS)] for bonus in _BONUSES}


class TooLarge(Exception):
    """The search would try more actions than its limit allows."""


class Solver:
    """Answers questions about one goal, and remembers the positions that it has seen."""

    def __init__(self, task: Task, limit: float = float("inf")) -> None:
        self.tried, self.limit = 0, limit
        self._task = task
        self._fails_within: dict[_State, int] = {}
        self._chances: dict[tuple[_State, int], float] = {}

    def within(self, position: Position, actions: int) -> list[Action] | None:
        """Some solution of at most that many actions. None proves that there is none."""
        return self._search(_state_of(position), actions)

    def shortest(self, position: Position) -> list[Action] | None:
        """A solution of the fewest actions, if there is one within the task's."""
        found = (self.within(position, actions) for actions in range(1, self._task.actions + 1))
        return next(filter(None, found), None)

    def chance(self, position: Position) -> float:
        """The exact chance that a player who guesses among the legal actions solves the task."""
        return self._chance(_state_of(position), self._task.actions)

    def _search(self, state: _State, left: int) -> list[Action] | None:
        if self._fails_within.get(state, 0) >= left or self._is_hopeless(state):
            return None
        for action, after, largest in self._steps(state):
            if self._task.is_met(after[0], largest):
                return [action]
            if left > 1 and (rest := self._search(after, left - 1)):
                return [action, *rest]
        self._fails_within[state] = left
        return None

    def _chance(self, state: _State, left: int) -> float:
        if self._fails_within.get(state, 0) >= left or self._is_hopeless(state):
            return 0
        if (state, left) not in self._chances:
            won = weights = 0.0
            for action, after, largest in self._steps(state):
                weight = QUIET_PLACEMENT_WEIGHT if isinstance(action, Place) and not largest else 1
                weights += weight
                won += weight * (self._task.is_met(after[0], largest) or self._chance(after, left - 1))
            self._chances[state, left] = won and won / weights
        return self._chances[state, left]

    def _steps(self, state: _State) -> Iterator[tuple[Action, _State, int]]:
        """Each legal action, with the state that it settles in and its largest combination."""
        board, free, key, warp, diagonals = state
        if self.tried > self.limit:
            raise TooLarge
        for pair in swaps_of_tiles(board, diagonal=diagonals > 0):
            self.tried += 1
            after, largest = _fallen(swapped(board, *pair))
            yield Swap(*pair), (after, free, key, warp, diagonals - (pair in CORNER_PAIRS)), largest
        if warp and not diagonals:
            self.tried += 1
            yield Warp(), (board, free, key, False, WARP_MOVES), 0
        if free is None and not key:
            return
        for cell in cells_in(occupied(board)):
            if free is not None:
                self.tried += 1
                after, largest = _fallen(with_tile(board, cell, free))
                yield _PLACEMENTS["free"][cell], (after, None, key, warp, diagonals), largest
            if key:
                self.tried += 1
                after, largest = _fallen(with_tile(board, cell, KEY))
                yield _PLACEMENTS["key"][cell], (after, free, False, warp, diagonals), largest

    def _is_hopeless(self, state: _State) -> bool:
        board, free, key, _, _ = state
        lying = keys_on(board).bit_count()
        keys, placements = lying + key, key + (free is not None)
        counts = [(board >> plane & ALL_CELLS).bit_count() - lying for plane in _PLANES]
        if self._task.size is not None:
            if free is not None:
                counts[free] += 1
            return max(counts) + keys < self._task.size
        # A glyph too rare to make a line, even with every key, can only be covered by placements.
        stranded = (count for glyph, count in enumerate(counts) if count + keys + (glyph == free) < 3)
        return sum(stranded) > placements


def _state_of(position: Position) -> _State:
    return position.board, *position.pocket, position.diagonals


def _fallen(board: Board) -> tuple[Board, int]:
    """The board once it has settled, and its largest combination: a puzzle's waves without their events."""
    largest = 0
    while found := combinations(board):
        vanished = 0
        for _, cells in found:
            vanished |= cells
            largest = max(largest, cells.bit_count())
        board, _ = collapsed(board, cells_in(vanished))
    return board, largest
