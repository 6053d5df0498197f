"""The bitboard's lines and swaps agree with the slow version's on random boards."""

from random import Random

import pytest

from pharaohs_tomb.rules.board import cells_in, from_rows, to_rows
from pharaohs_tomb.rules.lines import combinations, has_line
from pharaohs_tomb.rules.swaps import legal_swaps
from tests.rules import slow_board
from tests.rules.samples import DEAD, any_board, settled_board
from tests.rules.slow_board import rows_of


def assert_same_lines(board):
    bits = from_rows(rows_of(board))
    assert to_rows(bits) == rows_of(board)
    assert has_line(bits) == slow_board.has_line(board), board
    found = sorted((glyph, cells_in(cells)) for glyph, cells in combinations(bits))
    assert found == slow_board.combinations(board), board


def assert_same_swaps(board):
    for diagonal in (False, True):
        swaps = legal_swaps(from_rows(rows_of(board)), diagonal=diagonal)
        assert swaps == slow_board.swaps(board, diagonal), board


@pytest.mark.parametrize("kinds", [2, 3, 6, 10])
@pytest.mark.parametrize("keys", [0, 1, 3, 8, 24, 60, 64])
def test_combinations(kinds, keys):
    random = Random(f"{kinds} {keys}")
    for _ in range(20):
        assert_same_lines(any_board(random, kinds, keys))


@pytest.mark.parametrize("kinds", [4, 6, 10])
@pytest.mark.parametrize("keys", [0, 2, 7, 20])
def test_swaps(kinds, keys):
    random = Random(f"{kinds} {keys}")
    for _ in range(20):
        assert_same_swaps(settled_board(random, kinds, keys))


@pytest.mark.parametrize("lane", slow_board.LANES, ids=range(16))
def test_a_lane_of_keys_alone_is_no_line(lane):
    signs = list("".join(DEAD))
    signs[lane] = "*" * 8
    board = "".join(signs)
    assert not has_line(from_rows(rows_of(board)))
    assert_same_swaps(board)


@pytest.mark.parametrize(
    ("row", "lines"),
    [
        ("11*22345", [(1, [0, 1, 2]), (2, [2, 3, 4])]),
        ("***12345", [(1, [0, 1, 2, 3])]),
        ("1***2345", [(1, [0, 1, 2, 3]), (2, [1, 2, 3, 4])]),
        ("***1***2", [(1, [0, 1, 2, 3, 4, 5, 6]), (2, [4, 5, 6, 7])]),
        ("*******7", [(7, [0, 1, 2, 3, 4, 5, 6, 7])]),
    ],
)
def test_keys_in_a_row(row, lines):
    assert [(glyph, cells_in(cells)) for glyph, cells in combinations(from_rows([row, *DEAD[1:]]))] == lines
