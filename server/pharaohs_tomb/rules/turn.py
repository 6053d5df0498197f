"""Playing one action. Live play, replays, reviews and bots all go through `play`."""

from .actions import Action, Event, IllegalAction, Place, Placeable, Swap
from .board import swapped, with_tile
from .game import Game
from .levels import WARP_MOVES
from .lines import has_line
from .position import Position
from .swaps import CORNER_PAIRS, SIDE_PAIRS


def play(game: Game, action: Action) -> tuple[Game, list[Event]]:
    """The next game and the events that lead to it. Raises IllegalAction."""
    if game.over:
        raise IllegalAction("game_over", "The game is over.")
    game.ruleset.check(game.position, action)
    first, free = action.as_event(), game.position.pocket.free
    if first["type"] == "place" and first["bonus"] == "free" and free is not None:
        first["glyph"] = free
    events: list[Event] = [first]
    return game.ruleset.follow(game, acted(game.position, action), events), events


def acted(position: Position, action: Action) -> Position:
    """The position right after an action, before any wave. Raises IllegalAction."""
    if isinstance(action, Swap):
        return _swap(position, action.a, action.b)
    if isinstance(action, Place):
        return _place(position, action.bonus, action.at)
    if not position.pocket.warp:
        raise IllegalAction("no_bonus", "There is no space warp in the pocket.")
    if position.diagonals:
        raise IllegalAction("warp_active", "Use up the diagonal moves before applying another warp.")
    return position._replace(pocket=position.pocket._replace(warp=False), diagonals=WARP_MOVES)


def placement_ends(game: Game, placement: Place) -> bool:
    """Whether a placement makes no line and ends the game. The answer gives no coming tile away."""
    game.ruleset.check(game.position, placement)
    return not has_line(acted(game.position, placement).board) and play(game, placement)[0].over


def _swap(position: Position, a: int, b: int) -> Position:
    board, level, score, cleared, pocket, diagonals, chamber = position
    pair = (a, b) if a < b else (b, a)
    if pair not in SIDE_PAIRS:
        if pair not in CORNER_PAIRS:
            raise IllegalAction("not_adjacent", f"Cells {a} and {b} don't touch.")
        if not diagonals:
            raise IllegalAction("not_adjacent", f"Cells {a} and {b} are diagonal, and no such move is left.")
        diagonals -= 1
    board = swapped(board, a, b)
    if not has_line(board):
        raise IllegalAction("no_match", f"Swapping cells {a} and {b} makes no line.")
    return Position(board, level, score, cleared, pocket, diagonals, chamber)


def _place(position: Position, bonus: Placeable, cell: int) -> Position:
    tile = position.pocket.tile_for(bonus)
    if tile is None:
        name = "free hieroglyph" if bonus == "free" else "universal key"
        raise IllegalAction("no_bonus", f"There is no {name} in the pocket.")
    return position._replace(
        board=with_tile(position.board, cell, tile), pocket=position.pocket.without(bonus)
    )
