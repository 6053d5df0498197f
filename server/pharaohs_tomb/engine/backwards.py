"""Building a puzzle's board from its end: insert a line, undo the action that made it, repeat.

The lines are chosen first, so that together they fill a symmetrical outline.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise, product
from random import Random
from typing import NamedTuple

from ..rules.board import (
    EVERY_PLANE,
    KEY,
    MAX_KINDS,
    SIDE,
    TILE_BITS,
    Board,
    cells_in,
    keys_on,
    occupied,
    swapped,
    tile_at,
    with_tile,
)
from ..rules.levels import WARP_MOVES
from ..rules.lines import combinations, has_line
from ..rules.position import Pocket, Position
from ..rules.puzzle import PUZZLE_LEVEL
from ..rules.swaps import CORNER_PAIRS, SIDE_PAIRS

# A shape is a run of cells in each of some neighbouring columns, as (height of its foot, length).
Shape = tuple[tuple[int, int], ...]
# A shape, and its leftmost column.
Piece = tuple[Shape, int]

_COLUMN = 0x0101010101010101


def _crossing(width: int, at: int, below: int, above: int) -> Shape:
    return tuple((0, below + 1 + above) if column == at else (below, 1) for column in range(width))


def _size(shape: Shape) -> int:
    return sum(length for _, length in shape)


def _row(width: int) -> Shape:
    return ((0, 1),) * width


_CROSSINGS = [
    _crossing(width, at, below, height - 1 - below)
    for width in (3, 4, 5)
    for height in (3, 4, 5)
    for at in range(max(0, width - 3), 3)
    for below in range(max(0, height - 3), 3)
]
_COMBINATIONS = [_row(4), ((0, 4),), *[_row(5), ((0, 5),)] * 2, *_CROSSINGS]
_LINES = [*[_row(3)] * 14, *[((0, 3),)] * 6, *[_row(4)] * 3, ((0, 4),), _row(5), _crossing(3, 1, 0, 2)]

_SHARED_BY_A_KEY = [_row(5), *(shape for shape in _CROSSINGS if _size(shape) == 5)]


class Recipe(NamedTuple):
    """What to aim for. Only the solver can tell what came out."""

    lines: int
    kinds: int
    size: int | None
    free: bool
    key: bool
    warp: bool


def built(random: Random, recipe: Recipe) -> tuple[Position, int] | None:
    """A position and the number of actions that were undone to reach it, unless this attempt led nowhere."""
    glyphs = random.sample(range(MAX_KINDS), recipe.kinds)
    if not (outline := _outline(random, recipe)):
        return None
    pieces, spare = outline
    board = 0
    for column, height in enumerate(spare):
        for row in range(SIDE - height, SIDE):
            board = _with_lineless_tile(random, board, row * SIDE + column, glyphs)
    builder = _Builder(random, recipe, glyphs, board)
    # Every glyph is used before any comes again.
    if not all(builder.add(piece, glyphs[index % len(glyphs)], index) for index, piece in enumerate(pieces)):
        return None
    return builder.finished()


@cache
def _combinations_of(size: int) -> list[Shape]:
    return [shape for shape in _COMBINATIONS if _size(shape) == size]


def _outline(random: Random, recipe: Recipe) -> tuple[list[Piece], list[int]] | None:
    """The pieces, last cleared first, and each column's number of tiles that belong to none."""
    shapes = random.choices(_LINES, k=recipe.lines)
    if recipe.key and random.random() < 0.6:
        shapes[random.randrange(recipe.lines)] = random.choice(_SHARED_BY_A_KEY)
    if recipe.size:
        shapes[0] = random.choice(_combinations_of(recipe.size))
    tiles = sum(map(_size, shapes)) + (random.randint(2, 8) if recipe.size else 0)
    if tiles not in _outlines():
        return None
    spare = list(random.choice(_outlines()[tiles]))
    lefts: dict[int, int] = {}
    if not _packed(dict(enumerate(shapes)), spare, lefts, random, exactly=not recipe.size):
        return None
    return [(shape, lefts[index]) for index, shape in enumerate(shapes)], spare


def _packed(
    shapes: dict[int, Shape], spare: list[int], lefts: dict[int, int], random: Random, exactly: bool
) -> bool:
    """Finds each shape a place, and takes its cells from `spare`."""
    if not shapes:
        return True
    if exactly:  # some shape has to start in the first column that has room
        first = next(column for column, height in enumerate(spare) if height)
        tries = [(index, first) for index in {shape: index for index, shape in shapes.items()}.values()]
    else:
        tries = [(min(shapes), left) for left in range(SIDE)]
    for index, left in random.sample(tries, len(tries)):
        before = spare[left : left + len(shapes[index])]
        after = [height - length for height, (_, length) in zip(before, shapes[index], strict=False)]
        if len(after) == len(shapes[index]) and min(after) >= 0:
            lefts[index], spare[left : left + len(after)] = left, after
            if _packed(
                {at: shape for at, shape in shapes.items() if at != index}, spare, lefts, random, exactly
            ):
                return True
            spare[left : left + len(after)] = before
    return False


@cache
def _outlines() -> dict[int, list[list[int]]]:
    """Pyramids, gates and towers in the middle of the board, as heights, by their number of tiles."""
    found: dict[int, list[list[int]]] = defaultdict(list)
    for width in range(3, SIDE + 1):
        for half in product(range(1, SIDE - 1), repeat=(width + 1) // 2):
            heights = [*half, *reversed(half[: width // 2])]
            steps = [b - a for a, b in pairwise(half)]
            turns = sum(a * b < 0 for a, b in pairwise(step for step in steps if step))
            if all(abs(step) <= 2 for step in steps) and max(half) <= width and turns <= (width > 6):
                margin = (SIDE - width) // 2
                # Those that rise to the middle look best, so they come more often.
                times = 3 if min(steps) >= 0 else 1
                found[sum(heights)] += [[0] * margin + heights + [0] * (SIDE - width - margin)] * times
    return dict(found)


def _with_lineless_tile(random: Random, board: Board, cell: int, glyphs: list[int]) -> Board:
    boards = [with_tile(board, cell, glyph) for glyph in random.sample(glyphs, len(glyphs))]
    return next((board for board in boards if not has_line(board)), boards[0])


def _insertions(random: Random, board: Board, piece: Piece, glyph: int) -> Iterator[tuple[Board, list[int]]]:
    """The boards on which the piece is the only line, with its cells. The tiles above it are lifted."""
    shape, left = piece
    filled = occupied(board)
    heights = [(filled >> column & _COLUMN).bit_count() for column in range(SIDE)]
    highest = min(heights[column] - foot for column, (foot, _) in enumerate(shape, left))
    for base in random.sample(range(highest + 1), max(highest + 1, 0)):
        after = board
        for column, (foot, length) in enumerate(shape, left):
            cell = (SIDE - 1 - base - foot) * SIDE + column
            lifted = (_COLUMN << column & (2 << cell) - 1) * EVERY_PLANE
            for _ in range(length):
                after = after & ~lifted | (after & lifted) >> SIDE | TILE_BITS[glyph] << cell
        found = combinations(after)
        if len(found) == 1 and found[0][1].bit_count() == _size(shape):
            yield after, cells_in(found[0][1])


class _Builder:
    def __init__(self, random: Random, recipe: Recipe, glyphs: list[int], board: Board) -> None:
        self._random, self._recipe, self._glyphs, self._board = random, recipe, glyphs, board
        self._pocket, self._actions, self._diagonals = Pocket(key=recipe.key, warp=recipe.warp), 0, 0
        # The pieces at which each bonus comes into play.
        self._free_at, self._key_at, self._warp_at = (
            random.randrange(recipe.lines) if wanted else None
            for wanted in (recipe.free, recipe.key, recipe.warp)
        )

    def add(self, piece: Piece, glyph: int, index: int) -> bool:
        random = self._random
        plain = index not in (self._free_at, self._key_at, self._warp_at)
        later_wave = None
        for board, cells in _insertions(random, self._board, piece, glyph):
            if plain and index + 1 < self._recipe.lines:
                later_wave = board
                if random.random() < 0.12:
                    break
            if index == self._key_at:
                board = self._with_key(board, cells, shared=index > 0 or not self._recipe.size)
            if self._undo_line(board, cells, index):
                return True
        if later_wave:
            self._board = later_wave  # its line stands until the next insertion breaks it
        return bool(later_wave)

    def finished(self) -> tuple[Position, int] | None:
        if keys_on(self._board) and not self._undo_placement(self._board, cells_in(keys_on(self._board))):
            return None
        if has_line(self._board) or (self._recipe.free and self._pocket.free is None):
            return None
        return Position(self._board, PUZZLE_LEVEL, pocket=self._pocket), self._actions + self._recipe.warp

    def _with_key(self, board: Board, cells: list[int], shared: bool) -> Board:
        """Puts the key into a line. Where the line has two arms, it may join two glyphs."""
        if not shared or len(cells) != 5:
            return with_tile(board, self._random.choice(cells), KEY)
        columns = [cell % SIDE for cell in cells]
        upright = [cell for cell in cells if columns.count(cell % SIDE) > 1]
        arm = upright if len(upright) == 3 else cells[2:]
        joint = next((cell for cell in arm if cell - 1 in cells or cell + 1 in cells), arm[0])
        other = self._random.choice(self._glyphs)
        for cell in arm:
            board = with_tile(board, cell, KEY if cell == joint else other)
        return board

    def _undo_line(self, board: Board, cells: list[int], index: int) -> bool:
        random, placed_in_line = self._random, self._random.random() < 0.5
        if index == self._key_at and placed_in_line:
            return self._undo_placement(board, cells_in(keys_on(board)))
        ordinary = [cell for cell in cells if tile_at(board, cell) != KEY]
        if index == self._free_at and placed_in_line:
            return self._undo_placement(board, ordinary)
        spare_diagonal = self._recipe.warp and self._diagonals < WARP_MOVES - 1 and random.random() < 0.4
        if not self._undo_swap(board, cells, diagonal=index == self._warp_at or spare_diagonal):
            return False
        if index == self._free_at:
            self._undo_placement(self._board, ordinary)
        return True

    def _undo_swap(self, board: Board, cells: list[int], diagonal: bool) -> bool:
        filled = set(cells_in(occupied(board)))
        pairs = sorted(
            (a, b)
            for a, b in (CORNER_PAIRS if diagonal else SIDE_PAIRS)
            if (a in cells or b in cells) and a in filled and b in filled
        )
        done = self._step_back([swapped(board, *pair) for pair in pairs])
        self._diagonals += done and diagonal
        return done

    def _undo_placement(self, board: Board, cells: list[int]) -> bool:
        cell = self._random.choice(cells)
        placed = tile_at(board, cell)
        done = self._step_back([with_tile(board, cell, glyph) for glyph in self._glyphs if glyph != placed])
        if done and placed != KEY:
            self._pocket = self._pocket._replace(free=placed)
        return done

    def _step_back(self, boards: list[Board]) -> bool:
        if settled := [board for board in boards if not has_line(board)]:
            self._board = self._random.choice(settled)
            self._actions += 1
        return bool(settled)
