"""Starting a game: on a dealt board, or from a given position."""

from collections.abc import Sequence

from ..common.limits import SHORT_DAILY_MOVES
from .board import CELLS, EMPTY, KEY, from_rows, tile_at
from .chance import free_glyph
from .game import Draws, Game
from .levels import CHAMBERS, FREE_RULE, KEY_RULE, WARP_RULE, goal_of, kinds_of
from .lines import has_line
from .position import Pocket, Position
from .rulesets.chamber import Chamber
from .rulesets.classic import CLASSIC, Classic


class InvalidPosition(ValueError):
    pass


def new_game(
    seed: bytes,
    ruleset: Classic = CLASSIC,
    *,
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
    if isinstance(ruleset, Chamber):
        if level != (own := CHAMBERS[ruleset.number][0]):
            raise InvalidPosition(f"level is {level}, but chamber {ruleset.number} is on level {own}")
    elif cleared >= goal:
        raise InvalidPosition(f"cleared is {cleared}, but must be below level {level}'s goal of {goal}")
    if position.pocket.free is not None and position.pocket.free >= kinds:
        raise InvalidPosition(f"the pocket holds glyph {position.pocket.free}, but {lacking}")
    if board is None:
        return ruleset.deal(seed, position, Draws())
    for cell in range(CELLS):
        if kinds <= (tile := tile_at(position.board, cell)) < KEY:
            raise InvalidPosition(f"the board has glyph {tile} at cell {cell}, but {lacking}")
        if tile == EMPTY:
            raise InvalidPosition(f"cell {cell} is empty, which only a puzzle's may be")
    if has_line(position.board):
        raise InvalidPosition("the board already has a line of three")
    return ruleset.playable_at(seed, position, Draws(), [])


def chamber_game(seed: bytes, number: int) -> Game:
    """The start of a week's chamber, with each bonus of its level in the pocket."""
    level, _ = CHAMBERS[number]
    free, key, warp = (level >= rule.from_level for rule in (FREE_RULE, KEY_RULE, WARP_RULE))
    pocket = Pocket(free_glyph(seed, level, 0) if free else None, key, warp)
    game = new_game(seed, Chamber(SHORT_DAILY_MOVES, number), level=level, pocket=pocket)
    return game._replace(draws=game.draws._replace(frees=int(free)))
