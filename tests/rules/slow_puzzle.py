"""A puzzle's rules and a search with no short cut, on strings. It shares no code with the package."""

from functools import cache

from tests.rules.slow_board import BY_CORNER, BY_SIDE, KEY, combinations, put, swapped

EMPTY = "."


@cache
def settled(board):
    """The board after every wave, and the largest combination among them."""
    if not (found := combinations(board)):
        return board, 0
    gone = {cell for _, cells in found for cell in cells}
    columns = [
        "".join(board[cell] for cell in range(column, 64, 8) if cell not in gone).rjust(8, EMPTY)
        for column in range(8)
    ]
    after, later = settled("".join(map("".join, zip(*columns, strict=True))))
    return after, max(later, *(len(cells) for _, cells in found))


def steps(board, free, key, warp, diagonals):
    """Each legal action as an intent, with the state after it and its largest combination."""
    for a, b in BY_SIDE + BY_CORNER * bool(diagonals):
        if EMPTY not in (board[a], board[b]):
            after, largest = settled(swapped(board, a, b))
            if largest:
                left = diagonals - (b - a in (7, 9))
                yield {"type": "swap", "a": a, "b": b}, (after, free, key, warp, left), largest
    if warp and not diagonals:
        yield {"type": "warp"}, (board, free, key, False, 3), 0
    for cell in (cell for cell in range(64) if board[cell] != EMPTY):
        if free is not None:
            after, largest = settled(put(board, cell, str(free)))
            yield {"type": "place", "bonus": "free", "at": cell}, (after, None, key, warp, diagonals), largest
        if key:
            after, largest = settled(put(board, cell, KEY))
            yield (
                {"type": "place", "bonus": "key", "at": cell},
                (after, free, False, warp, diagonals),
                largest,
            )


def least_actions(state, size, most):
    reached = {state}
    for length in range(1, most + 1):
        following = [(after, largest) for state in reached for _, after, largest in steps(*state)]
        if any(largest >= size if size else after[0] == EMPTY * 64 for after, largest in following):
            return length
        reached = {after for after, _ in following}
    return None
