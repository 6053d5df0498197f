"""Which swaps make a line on a settled board."""

from operator import getitem

from .board import ALL_CELLS, CELLS, EVERY_PLANE, SIDE, Board, keys_on, occupied, swapped
from .lines import has_line

Pair = tuple[int, int]

HAS_LEFT = 0xFEFEFEFEFEFEFEFE * EVERY_PLANE
HAS_RIGHT = 0x7F7F7F7F7F7F7F7F * EVERY_PLANE
HAS_ABOVE = (ALL_CELLS ^ 0xFF) * EVERY_PLANE
HAS_BELOW = (ALL_CELLS >> SIDE) * EVERY_PLANE


def _pairs(*steps: tuple[int, int]) -> frozenset[Pair]:
    return frozenset(
        (cell, cell + rows * SIDE + columns)
        for cell in range(CELLS)
        for rows, columns in steps
        if cell // SIDE + rows < SIDE and 0 <= cell % SIDE + columns < SIDE
    )


SIDE_PAIRS = _pairs((0, 1), (1, 0))
CORNER_PAIRS = _pairs((1, -1), (1, 1))


def _pairs_in_row(row: int, step: int) -> list[tuple[Pair, ...]]:
    """For each byte that a row of a cell mask can be, its cells paired with those a step further."""
    table: list[tuple[Pair, ...]] = [()]
    for cell in range(row * SIDE, (row + 1) * SIDE):
        pair = cell, cell + step
        table += [(*pairs, pair) for pairs in table]
    return table


_PAIRS_BY_ROW = {
    step: [_pairs_in_row(row, step) for row in range(SIDE)] for step in (1, SIDE - 1, SIDE, SIDE + 1)
}


def legal_swaps(board: Board, *, diagonal: bool = False) -> list[Pair]:
    """The swaps by a side, and by a corner if asked, that make a line: lower cell first, sorted."""
    if keys_on(board).bit_count() >= SIDE:
        # A whole row of keys matches everything yet is no line, which the masks below can't express.
        pairs = SIDE_PAIRS | CORNER_PAIRS if diagonal else SIDE_PAIRS
        return sorted(pair for pair in pairs if has_line(swapped(board, *pair)))

    # In each plane: the cells whose neighbour on that side holds the plane's glyph.
    left = board << 1 & HAS_LEFT
    right = board >> 1 & HAS_RIGHT
    above = board << SIDE & HAS_ABOVE
    below = board >> SIDE & HAS_BELOW
    two_left = left & left << 1
    two_right = right & right >> 1
    two_above = above & above << SIDE
    two_below = below & below >> SIDE
    completes_row = two_left | two_right | left & right
    completes_column = two_above | two_below | above & below

    # A tile that moves in can't use the cell that it left.
    across = (left & (two_right | completes_column)) >> 1 | right & (two_left | completes_column)
    down = (above & (two_below | completes_row)) >> SIDE | below & (two_above | completes_row)
    by_step = [(1, across), (SIDE, down)]
    if diagonal:
        completes = completes_row | completes_column
        completes_below = completes >> SIDE & HAS_BELOW
        by_step += [
            (SIDE - 1, (completes & below << 1 | board & completes_below << 1) & HAS_LEFT),
            (SIDE + 1, (completes & below >> 1 | board & completes_below >> 1) & HAS_RIGHT),
        ]

    found: list[Pair] = []
    for step, planes in by_step:
        for in_row in map(getitem, _PAIRS_BY_ROW[step], occupied(planes).to_bytes(SIDE, "little")):
            found += in_row
    found.sort()
    return found


def swaps_of_tiles(board: Board, *, diagonal: bool = False) -> list[Pair]:
    """The legal swaps on a board that may have empty cells, which take none."""
    filled = occupied(board)
    return [(a, b) for a, b in legal_swaps(board, diagonal=diagonal) if filled >> a & filled >> b & 1]
