"""The board's rules, written to be obviously right. A board is a string of 64 signs.

It shares no code with the package that it checks.
"""

import re
from functools import cache
from itertools import combinations as pairs_of

KEY = "*"
LANES = [slice(row * 8, row * 8 + 8) for row in range(8)] + [slice(column, 64, 8) for column in range(8)]


def distance(a, b):
    return abs(a // 8 - b // 8), abs(a % 8 - b % 8)


BY_SIDE = [pair for pair in pairs_of(range(64), 2) if distance(*pair) in ((0, 1), (1, 0))]
BY_CORNER = [pair for pair in pairs_of(range(64), 2) if distance(*pair) == (1, 1)]


def rows_of(board):
    return [board[lane] for lane in LANES[:8]]


@cache
def runs_in(signs):
    """Each longest run of three or more of one glyph or keys, with at least one that is no key."""
    return [
        (int(glyph), slice(*run.span()))
        for glyph in set(signs) - {KEY, "."}
        for run in re.finditer(f"[{glyph}*]{{3,}}", signs)
        if glyph in run.group()
    ]


def has_line(board):
    return any(runs_in(board[lane]) for lane in LANES)


def combinations(board):
    """As sorted (glyph, cells)."""
    found = [(glyph, set(range(64)[lane][run])) for lane in LANES for glyph, run in runs_in(board[lane])]
    while joined := [(a, b) for a, b in pairs_of(found, 2) if a[0] == b[0] and a[1] & b[1]]:
        a, b = joined[0]
        found.remove(a)
        found.remove(b)
        found.append((a[0], a[1] | b[1]))
    return sorted((glyph, sorted(cells)) for glyph, cells in found)


def put(board, cell, sign):
    return board[:cell] + sign + board[cell + 1 :]


def swapped(board, a, b):
    return put(put(board, a, board[b]), b, board[a])


def swaps(board, diagonal):
    touching = BY_SIDE + BY_CORNER if diagonal else BY_SIDE
    return sorted(pair for pair in touching if has_line(swapped(board, *pair)))


def rescue_length(board, free, key, warp, diagonals):
    """The fewest actions that make a line, or None, by trying every sequence in every order."""
    reached, length = {(board, free, key, warp, diagonals)}, 0
    while reached:
        length += 1
        following = set()
        for board, free, key, warp, diagonals in reached:
            if warp and not diagonals:
                following.add((board, free, key, False, 3))
            for cell in range(64):
                if free is not None:
                    following.add((put(board, cell, str(free)), None, key, warp, diagonals))
                if key:
                    following.add((put(board, cell, KEY), free, False, warp, diagonals))
        if any(has_line(state[0]) for state in following):
            return length
        if any(swaps(state[0], diagonal=state[4] > 0) for state in reached):
            return length
        reached = following
    return None
