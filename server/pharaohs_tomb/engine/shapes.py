"""Big combinations that are nearly there.

Every combination that one action can make has a junction, which is filled last, and up to four arms of one or
two tiles. All the masks here cover the ten glyphs' planes at once.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..rules.actions import Action, Place, Swap
from ..rules.board import ALL_CELLS, CELLS, EVERY_PLANE, SIDE, Board, Cells, cells_in
from ..rules.position import Position
from ..rules.swaps import CORNER_PAIRS, HAS_ABOVE, HAS_BELOW, HAS_LEFT, HAS_RIGHT, SIDE_PAIRS, Pair


class Spots(NamedTuple):
    """Plane by plane, the cells where that glyph would make a combination of at least this size."""

    three: int
    four: int
    five: int
    # About how many swaps by a side fill such a cell: one that makes two lines counts twice.
    swaps: int


def spots_on(board: Board) -> Spots:
    left, right = board << 1 & HAS_LEFT, board >> 1 & HAS_RIGHT
    above, below = board << SIDE & HAS_ABOVE, board >> SIDE & HAS_BELOW
    two_left, two_right = left & left << 1, right & right >> 1
    two_above, two_below = above & above << SIDE, below & below >> SIDE
    row = two_left | two_right | left & right
    column = two_above | two_below | above & below
    five = row & column | two_left & two_right | two_above & two_below
    four = five | two_left & right | left & two_right | two_above & below | above & two_below
    across = (left & (two_right | column)) >> 1 | right & (two_left | column)
    down = (above & (two_below | row)) >> SIDE | below & (two_above | row)
    return Spots(row | column, four, five, across.bit_count() + down.bit_count())


class _Shape(NamedTuple):
    # How far each arm's cell is from the junction.
    arms: tuple[int, ...]
    # Where the junction can be, for the shape to fit on the board.
    junctions: Cells


def _shapes() -> Iterator[_Shape]:
    reaches = [(0, 0), (2, 0), (1, 1), (0, 2), (2, 1), (1, 2), (2, 2)]
    for left, right in reaches:
        for up, down in reaches:
            arms = (*range(-left, right + 1), *range(-up * SIDE, down * SIDE + 1, SIDE))
            rows, columns = range(up, SIDE - down), range(left, SIDE - right)
            junctions = sum(1 << row * SIDE + column for row in rows for column in columns)
            yield _Shape(tuple(filter(None, arms)), junctions)


def _neighbours(pairs: frozenset[Pair]) -> list[Cells]:
    return [sum(1 << sum(pair) - cell for pair in pairs if cell in pair) for cell in range(CELLS)]


# Combinations of four to seven: from level 4 on, a bigger one pays little more.
_SHAPES = [shape for shape in _shapes() if 3 <= len(shape.arms) <= 6]
_ARM_CELLS = {offset for shape in _SHAPES for offset in shape.arms}
_BY_A_SIDE = _neighbours(SIDE_PAIRS)
_BY_A_SIDE_OR_CORNER = _neighbours(SIDE_PAIRS | CORNER_PAIRS)


def set_ups(position: Position) -> Iterator[tuple[Action, ...]]:
    """Bonuses that fill the gaps in a shape's arms, and then the action that fills its junction.

    Only shapes big enough to earn those bonuses back are tried. A filling may make a line too early.
    """
    board, (free, key, warp) = position.board, position.pocket
    if free is None and not key:
        return
    free_plane = 0 if free is None else 1 << free * CELLS
    touching = _BY_A_SIDE_OR_CORNER if warp or position.diagonals else _BY_A_SIDE
    shifted = {offset: board >> offset if offset > 0 else board << -offset for offset in _ARM_CELLS}

    for arms, junctions in _SHAPES:
        with_key = key and len(arms) > 3
        whole = one_gap = two_gaps = junctions * (EVERY_PLANE if with_key else free_plane) & ~board
        for offset in arms:
            there = shifted[offset]
            whole, one_gap, two_gaps = whole & there, one_gap & there | whole, two_gaps & there | one_gap
        fillable = one_gap | two_gaps & free_plane * ALL_CELLS if with_key else one_gap

        for bit in cells_in(fillable ^ whole):
            glyph, junction = divmod(bit, CELLS)
            tiles = board >> glyph * CELLS & ALL_CELLS
            shape = sum(1 << junction + offset for offset in arms)
            gaps = cells_in(shape & ~tiles)
            fillings = [Place("free" if glyph == free else "key", gaps[0])]
            if len(gaps) == 2:
                fillings.append(Place("key", gaps[1]))
            elif glyph == free and with_key:
                yield *fillings, Place("key", junction)
            for mover in cells_in(touching[junction] & tiles & ~shape):
                yield *fillings, Swap(min(junction, mover), max(junction, mover))
