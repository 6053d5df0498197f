"""A game: a position, the hidden state of its chance, and the ways on."""

from collections.abc import Sequence
from typing import NamedTuple

from ..common.records import Ending
from .board import CELLS, EMPTY, KEY, SIDE, from_rows, tile_at
from .chance import dealt_board
from .levels import goal_of, kinds_of
from .lines import has_line
from .position import Pocket, Position
from .rescue import Rescue, shortest_rescue
from .ruleset import CLASSIC, RELAXED, Ruleset, Task, puzzle_rules
from .swaps import Pair, legal_swaps, swaps_of_tiles

RULES_VERSION = 1


class Draws(NamedTuple):
    """How far into each of this level's random streams the game is."""

    columns: tuple[int, ...] = (0,) * SIDE
    deals: int = 0
    frees: int = 0


class Game(NamedTuple):
    seed: bytes
    ruleset: Ruleset
    position: Position
    draws: Draws
    swaps: list[Pair]
    rescue: Rescue | None

    @property
    def relaxed(self) -> bool:
        return self.ruleset.redeals

    @property
    def over(self) -> bool:
        return not self.swaps and self.rescue is None

    @property
    def ending(self) -> Ending | None:
        """Why the rules have ended it, if they have."""
        if not self.over:
            return None
        task = self.ruleset.task
        return "no_moves" if task is None else "solved" if task.solved else "failed"

    def __repr__(self) -> str:
        return f"Game({self.position})"  # the seed stays out of logs


class InvalidPosition(ValueError):
    pass


def judged(seed: bytes, relaxed: bool, position: Position, draws: Draws) -> Game:
    """The game at a settled position, with its swaps or its rescue worked out."""
    swaps = legal_swaps(position.board, diagonal=position.diagonals > 0)
    rescue = None if swaps else shortest_rescue(position)
    return Game(seed, RELAXED if relaxed else CLASSIC, position, draws, swaps, rescue)


def posed(position: Position, task: Task) -> Game:
    """The puzzle at a settled position. It draws nothing, so it has no seed."""
    ruleset = puzzle_rules(task)
    if task.solved or not task.actions:
        return Game(b"", ruleset, position, Draws(), [], None)
    swaps = swaps_of_tiles(position.board, diagonal=position.diagonals > 0)
    return Game(b"", ruleset, position, Draws(), swaps, None if swaps else shortest_rescue(position))


def dealt(seed: bytes, relaxed: bool, position: Position, draws: Draws) -> Game:
    """The game with the level's next deal in place of the position's board."""
    board = dealt_board(seed, position.level, draws.deals)
    return judged(seed, relaxed, position._replace(board=board), draws._replace(deals=draws.deals + 1))


def ended(game: Game) -> Game:
    """The game stopped from outside, by its player or a clock."""
    return game._replace(swaps=[], rescue=None)


def new_game(
    seed: bytes,
    *,
    relaxed: bool = False,
    board: Sequence[str] | None = None,
    level: int = 1,
    score: int = 0,
    cleared: int = 0,
    pocket: Pocket | None = None,
    diagonals: int = 0,
) -> Game:
    position = Position(from_rows(board or []), level, score, cleared, pocket or Pocket(), diagonals)
    kinds, goal = kinds_of(level), goal_of(level)
    lacking = f"level {level} has only the glyphs 0 to {kinds - 1}"
    if cleared >= goal:
        raise InvalidPosition(f"cleared is {cleared}, but must be below level {level}'s goal of {goal}")
    if position.pocket.free is not None and position.pocket.free >= kinds:
        raise InvalidPosition(f"the pocket holds glyph {position.pocket.free}, but {lacking}")
    if board is None:
        return dealt(seed, relaxed, position, Draws())
    for cell in range(CELLS):
        if kinds <= (tile := tile_at(position.board, cell)) < KEY:
            raise InvalidPosition(f"the board has glyph {tile} at cell {cell}, but {lacking}")
        if tile == EMPTY:
            raise InvalidPosition(f"cell {cell} is empty, which only a puzzle's may be")
    if has_line(position.board):
        raise InvalidPosition("the board already has a line of three")
    game = judged(seed, relaxed, position, Draws())
    return dealt(seed, relaxed, position, Draws()) if relaxed and game.over else game
