"""Every random draw, as a keyed BLAKE2b hash of what is being drawn.

Stored games are replayed through these functions, so their results must never change.
"""

from hashlib import blake2b
from itertools import count
from struct import Struct

from .board import CELLS, SIDE, Board, from_tiles
from .levels import kinds_of
from .swaps import legal_swaps

SECRET_SEED_BYTES = 16
_TYPED_SEED_BYTES = 32
_COLUMN, _DEAL, _FREE = range(3)
_label = Struct("<BQQQ").pack


def typed_seed(text: str) -> bytes:
    """The seed that a player's text stands for. Its length keeps it apart from every secret seed."""
    return blake2b(text.encode(), digest_size=_TYPED_SEED_BYTES).digest()


def _draw(seed: bytes, stream: int, level: int, lane: int, index: int) -> int:
    """512 random bits: so many that a remainder of them has no measurable bias."""
    return int.from_bytes(blake2b(_label(stream, level, lane, index), key=seed).digest(), "little")


def column_tile(seed: bytes, level: int, column: int, index: int) -> int:
    return _draw(seed, _COLUMN, level, column, index) % kinds_of(level)


def free_glyph(seed: bytes, level: int, index: int) -> int:
    return _draw(seed, _FREE, level, 0, index) % kinds_of(level)


def dealt_board(seed: bytes, level: int, index: int) -> Board:
    """A board with no line, no key and at least one swap by a side."""
    attempts = (_lineless(_draw(seed, _DEAL, level, index, attempt), kinds_of(level)) for attempt in count())
    return next(board for board in attempts if legal_swaps(board))


def _lineless(bits: int, kinds: int) -> Board:
    tiles: list[int] = []
    for cell in range(CELLS):
        barred = set()
        if cell % SIDE >= 2 and tiles[-1] == tiles[-2]:
            barred.add(tiles[-1])
        if cell >= 2 * SIDE and tiles[-SIDE] == tiles[-2 * SIDE]:
            barred.add(tiles[-SIDE])
        allowed = [glyph for glyph in range(kinds) if glyph not in barred]
        bits, choice = divmod(bits, len(allowed))
        tiles.append(allowed[choice])
    return from_tiles(tiles)
