"""Planning a few moves ahead: a beam search over the tiles in view.

A step of a plan is an action that makes a line, with any placements that prepare it. The gaps that it leaves
stand for tiles not yet seen, which match nothing. So a plan is made afresh for every action.
"""

from collections.abc import Iterable, Iterator
from math import exp
from operator import attrgetter
from typing import NamedTuple

from ..rules.actions import Action, Place, Swap, Warp
from ..rules.board import ALL_CELLS, CELLS, cells_in, keys_on, occupied
from ..rules.levels import FREE_RULE, KEY_RULE, WARP_MOVES, WARP_RULE, points_for
from ..rules.lines import has_line
from ..rules.position import Pocket, Position
from ..rules.swaps import CORNER_PAIRS, legal_swaps
from ..rules.turn import acted
from .outlook import waves_in_view
from .shapes import set_ups, spots_on

# How many steps a plan may have. Effort is a number from 1 to this.
FULL_EFFORT = 3
# The best plans of one length are carried on until this many longer ones are found.
_BREADTH = 24
# New tiles may spoil a plan, so each step counts for less than the one before.
_TRUST = 0.75

# Worths are counted in combinations of six, which is what bonuses and nearly made shapes turn into.
# They were tuned on other tiles than the benchmark's.
_FREE_WORTH = 0.4
_KEY_WORTH = 1.1
_DIAGONAL_WORTH = 0.17
_KEY_ON_BOARD_WORTH = 0.3
_SPOT_FOR_THREE_WORTH = 0.02
_SPOT_FOR_FOUR_WORTH = 0.035
_ANY_SPOT_FOR_FIVE_WORTH = 0.12
_STEP_WORTH = 0.05
_PREPARATION_COST = 0.05
_DEAD_BOARD_COST = 8
# Where moves are counted, bonuses and shapes lose their worth over this many last ones.
_MOVES_TO_CASH_IN = 3
# Over the same moves, breaking a chamber's seal comes to be worth this.
_SEAL_WORTH = 10
# A game lost early loses the rich levels too.
_CHEAPEST_DEATH = _DEAD_BOARD_COST * points_for(5, 6)

# Each unit of safety divides the danger by e.
_SAFETY_OF_SWAP = 0.25
_SAFETY_OF_NEW_TILE = 0.07
_SAFETY_OF_FREE = 0.5
_SAFETY_OF_KEY = 1.0
_SAFETY_OF_DIAGONAL = 0.25

# What a newly dealt board is taken to have.
_NEW_BOARD_SWAPS = 6
_NEW_BOARD_WORTH = 0.5

Step = tuple[Action, ...]


class Plan(NamedTuple):
    value: float
    actions: tuple[Action, ...]
    # The size of the largest combination of its last step, and that step's points.
    largest: int
    points: int
    # Where it leads. A free hieroglyph earned on the way has no glyph yet, and so is not in that pocket.
    position: Position
    earned_free: bool
    worth: float


def plans(
    position: Position,
    *,
    relaxed: bool,
    effort: int = FULL_EFFORT,
    first: Action | None = None,
    moves_left: int | None = None,
) -> list[Plan]:
    """Every plan that the search meets, best first; or only those that begin with a given action.

    Where moves are counted, no plan takes more than `moves_left`.
    """
    search = _Search(position, relaxed)
    found: list[Plan] = []
    beam = [search.start]
    for depth in range(min(effort, moves_left or effort)):
        longer: dict[object, Plan] = {}
        future = share_of_future(None if moves_left is None else moves_left - depth - 1)
        for plan in beam:
            if len(longer) >= _BREADTH:
                break
            steps = [(first,)] if first and not depth else _steps(plan.position, thrifty=future > 0)
            search.carry_on(plan, steps, _TRUST**depth, future, longer)
        beam = sorted(longer.values(), key=attrgetter("value"), reverse=True)
        found += beam
        beam = [plan for plan in beam if not search.deals_anew(plan.position)]
    return sorted(found, key=attrgetter("value"), reverse=True)


def share_of_future(moves_left: int | None) -> float:
    """How much of its usual worth a bonus or a nearly made shape has, from 0 to 1."""
    return 1 if moves_left is None else min(moves_left / _MOVES_TO_CASH_IN, 1)


def pocket_worth(position: Position, earned_free: bool) -> float:
    """What the bonuses held are worth, in points."""
    free, diagonals = _held(position, earned_free)
    return points_for(position.level, 6) * _pocket_promise(free, position.pocket.key, diagonals)


def _held(position: Position, earned_free: bool) -> tuple[bool, int]:
    """Whether a free hieroglyph is held, and the diagonal moves, those of a warp included."""
    glyph, _, warp = position.pocket
    return earned_free or glyph is not None, position.diagonals + WARP_MOVES * warp


def _pocket_promise(free: bool, key: bool, diagonals: int) -> float:
    return _FREE_WORTH * free + _KEY_WORTH * key + _DIAGONAL_WORTH * diagonals


def _steps(position: Position, *, thrifty: bool) -> Iterator[Step]:
    free, key, warp = position.pocket
    for a, b in legal_swaps(position.board, diagonal=warp or position.diagonals > 0):
        yield (Swap(a, b),)
    if free is None and not key:
        return
    spots = spots_on(position.board)
    if free is not None:
        for cell in cells_in(spots.three >> free * CELLS & ALL_CELLS):
            yield (Place("free", cell),)
    if key:
        # A key fits in dozens of places, but is seldom worth spending on less than earns it back.
        for cell in cells_in(occupied(spots.five if thrifty and spots.swaps > 1 else spots.three)):
            yield (Place("key", cell),)
    yield from set_ups(position)


class _Search:
    def __init__(self, position: Position, relaxed: bool) -> None:
        self._level, self._cleared = position.level, position.cleared
        self._goal = position.goal
        self._six = points_for(self._level, 6)
        self._death = 0 if relaxed else max(_DEAD_BOARD_COST * self._six, _CHEAPEST_DEATH)
        self.start = Plan(0, (), 0, 0, position, False, 0)

    def deals_anew(self, position: Position) -> bool:
        """Whether it has reached the next level, whose board is not in view."""
        return position.cleared >= self._goal and not position.chamber

    def carry_on(
        self, plan: Plan, steps: Iterable[Step], trust: float, future: float, longer: dict[object, Plan]
    ) -> None:
        """Adds a longer plan for each step, unless another order of the same steps is there already."""
        for step in steps:
            if not (taken := _taken(plan.position, step)):
                continue
            step, (board, level, score, before, (free, key, warp), diagonals, chamber) = taken
            board, points, largest, tiles = waves_in_view(board, level)
            waves = level, largest, before, before + tiles, self._goal
            pocket = Pocket(free, key or KEY_RULE.earned(*waves), warp or WARP_RULE.earned(*waves))
            position = Position(board, level, score + points, before + tiles, pocket, diagonals, chamber)
            if position in longer:
                continue
            earned_free = plan.earned_free or (free is None and FREE_RULE.earned(*waves))
            worth = future * self._worth(position, earned_free)
            gain = (
                points + worth - plan.worth + self._six * (_STEP_WORTH - _PREPARATION_COST * (len(step) - 1))
            )
            if chamber and before < self._goal <= before + tiles:
                gain += (1 - future) * self._six * _SEAL_WORTH
            longer[position] = Plan(
                plan.value + trust * gain, plan.actions + step, largest, points, position, earned_free, worth
            )

    def _worth(self, position: Position, earned_free: bool) -> float:
        """What the pocket and the board promise, less the danger of the end, in points."""
        board, level, _, cleared, (_, key, _), _, _ = position
        free, diagonals = _held(position, earned_free)
        promise = _pocket_promise(free, key, diagonals)
        safety = _SAFETY_OF_FREE * free + _SAFETY_OF_KEY * key + _SAFETY_OF_DIAGONAL * diagonals
        if self.deals_anew(position):
            shapes = _NEW_BOARD_WORTH
            safety += _SAFETY_OF_SWAP * _NEW_BOARD_SWAPS
        else:
            three, four, five, swaps = spots_on(board)
            shapes = (
                _KEY_ON_BOARD_WORTH * keys_on(board).bit_count()
                + _SPOT_FOR_THREE_WORTH * three.bit_count()
                + _SPOT_FOR_FOUR_WORTH * four.bit_count()
                + _ANY_SPOT_FOR_FIVE_WORTH * bool(five)
            )
            safety += _SAFETY_OF_SWAP * swaps + _SAFETY_OF_NEW_TILE * (cleared - self._cleared)
        if level >= FREE_RULE.from_level:  # with no bonus to finish them, shapes are not worth waiting for
            promise += shapes
        return self._six * promise - self._death * exp(-safety)


def _taken(position: Position, step: Step) -> tuple[Step, Position] | None:
    """The step with any warp that it needs, and the position before its waves. None if a line comes early."""
    last = step[-1]
    if position.can_warp and isinstance(last, Swap) and (last.a, last.b) in CORNER_PAIRS:
        step = (*step[:-1], Warp(), last)
    for action in step[:-1]:
        position = acted(position, action)
        if has_line(position.board):
            return None
    return step, acted(position, last)
