"""A board as one integer: ten 64-bit planes, one for each glyph, where a key is set in all ten.

One shift of that integer moves every glyph's tiles at once, and a key matches anything for free.
An empty cell is set in none. A set of cells is a plain 64-bit mask.
"""

from collections.abc import Iterable, Sequence

Board = int
Cells = int

SIDE = 8
CELLS = 64
MAX_KINDS = 10
KEY = MAX_KINDS
EMPTY = KEY + 1
ALL_CELLS: Cells = (1 << CELLS) - 1
# Multiplying a set of cells by this repeats it in every plane.
EVERY_PLANE = sum(1 << CELLS * glyph for glyph in range(MAX_KINDS))
# Each tile (the glyphs, the key, then none) as it stands on cell 0.
TILE_BITS = (*(1 << CELLS * glyph for glyph in range(MAX_KINDS)), EVERY_PLANE, 0)
SIGNS = "0123456789*."

_TILE_OF_BITS = {bits: tile for tile, bits in enumerate(TILE_BITS)}
_SIGN_OF_NUMBER = str.maketrans("123456789af0", SIGNS)
_WITHOUT_CELL = tuple((ALL_CELLS ^ 1 << cell) * EVERY_PLANE for cell in range(CELLS))
_ABOVE = tuple(sum(1 << up for up in range(cell % SIDE, cell, SIDE)) * EVERY_PLANE for cell in range(CELLS))


def cells_in(cells: Cells) -> list[int]:
    found = []
    while cells:
        highest = cells.bit_length() - 1
        found.append(highest)
        cells ^= 1 << highest
    found.reverse()
    return found


def occupied(planes: int) -> Cells:
    """The cells that are set in any plane."""
    planes |= planes >> 5 * CELLS
    planes |= planes >> 3 * CELLS
    return (planes | planes >> CELLS | planes >> 2 * CELLS) & ALL_CELLS


def keys_on(board: Board) -> Cells:
    return board & board >> CELLS & ALL_CELLS


def tile_at(board: Board, cell: int) -> int:
    return _TILE_OF_BITS[board >> cell & EVERY_PLANE]


def with_tile(board: Board, cell: int, tile: int) -> Board:
    return board & _WITHOUT_CELL[cell] | TILE_BITS[tile] << cell


def swapped(board: Board, a: int, b: int) -> Board:
    difference = (board >> a ^ board >> b) & EVERY_PLANE
    return board ^ difference << a ^ difference << b


def collapsed(board: Board, vanished: Iterable[int]) -> tuple[Board, list[int]]:
    """Removes cells, given in rising order, and lets the rest fall. Also gives the gaps, in order."""
    gaps = []
    next_gap = [0, 1, 2, 3, 4, 5, 6, 7]
    for cell in vanished:
        falling = board & _ABOVE[cell]
        board = (board ^ falling) & _WITHOUT_CELL[cell] | falling << SIDE
        column = cell % SIDE
        gaps.append(next_gap[column])
        next_gap[column] += SIDE
    gaps.sort()
    return board, gaps


def from_tiles(tiles: Iterable[int]) -> Board:
    return sum(TILE_BITS[tile] << cell for cell, tile in enumerate(tiles))


def from_rows(rows: Sequence[str]) -> Board:
    return from_tiles(SIGNS.index(sign) for row in rows for sign in row)


def to_rows(board: Board) -> list[str]:
    # A plane's binary digits, read as hexadecimal ones, give each cell four bits to hold its glyph's number.
    numbers = 0
    for glyph in range(MAX_KINDS):
        numbers |= int(f"{board >> CELLS * glyph & ALL_CELLS:b}", 16) * (glyph + 1)
    signs = f"{numbers:064x}"[::-1].translate(_SIGN_OF_NUMBER)
    return [signs[start : start + SIDE] for start in range(0, CELLS, SIDE)]
