"""What an action does to the tiles in view.

The gaps that waves leave stay empty here. An empty cell is set in no plane, so it matches nothing.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..rules.actions import Action, Place, Placeable, Swap
from ..rules.board import CELLS, Board, cells_in, collapsed, with_tile
from ..rules.levels import FREE_RULE, KEY_RULE, WARP_RULE, points_for
from ..rules.lines import combinations, has_line
from ..rules.position import Position
from ..rules.swaps import legal_swaps
from ..rules.turn import acted

_PLACEABLE: tuple[Placeable, ...] = ("free", "key")


class Outlook(NamedTuple):
    action: Action
    points: int
    largest: int
    tiles: int
    ways_on: int
    opens_door: bool
    # What the player holds afterwards, counting the bonuses that the action earns.
    free: bool
    key: bool
    warp: bool
    diagonals: int


def waves_in_view(board: Board, level: int) -> tuple[Board, int, int, int]:
    """The settled board, the points, the size of the largest combination, and how many tiles vanished."""
    points = largest = tiles = 0
    while found := combinations(board):
        vanished = 0
        for _, cells in found:
            size = cells.bit_count()
            points += points_for(level, size)
            largest = max(largest, size)
            vanished |= cells
        tiles += vanished.bit_count()
        board, _ = collapsed(board, cells_in(vanished))
    return board, points, largest, tiles


def outlook_of(position: Position, action: Action) -> Outlook:
    board, level, _, cleared, pocket, diagonals, _ = acted(position, action)
    board, points, largest, tiles = waves_in_view(board, level)
    goal = position.goal
    waves = (level, largest, cleared, cleared + tiles, goal)
    return Outlook(
        action,
        points,
        largest,
        tiles,
        ways_on=len(legal_swaps(board, diagonal=diagonals > 0)),
        opens_door=cleared < goal <= cleared + tiles,
        free=pocket.free is not None or FREE_RULE.earned(*waves),
        key=pocket.key or KEY_RULE.earned(*waves),
        warp=pocket.warp or WARP_RULE.earned(*waves),
        diagonals=diagonals,
    )


def scoring_actions(position: Position) -> Iterator[Action]:
    """Every swap and placement that makes a line."""
    for a, b in legal_swaps(position.board, diagonal=position.diagonals > 0):
        yield Swap(a, b)
    for bonus in _PLACEABLE:
        if (tile := position.pocket.tile_for(bonus)) is not None:
            for cell in range(CELLS):
                if has_line(with_tile(position.board, cell, tile)):
                    yield Place(bonus, cell)
