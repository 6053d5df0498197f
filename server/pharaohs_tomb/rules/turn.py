"""One turn. Live play, replays, reviews and bots all go through `play`."""

from .actions import Action, IllegalAction, Place, Swap
from .board import EMPTY, swapped, tile_at, to_rows, with_tile
from .events import Event, Placeable
from .game import Draws, Game, dealt, judged, posed
from .levels import WARP_MOVES, goal_of
from .lines import has_line
from .position import Position
from .ruleset import Task
from .swaps import CORNER_PAIRS, SIDE_PAIRS
from .waves import settled


def play(game: Game, action: Action) -> tuple[Game, list[Event]]:
    """The next game and the events that lead to it. Raises IllegalAction."""
    if game.over:
        raise IllegalAction("game_over", "The game is over.")
    refills, relaxed, task = game.ruleset
    if not refills:
        _refuse_empty_cells(game.position, action)
    deed, free = action.as_event(), game.position.pocket.free
    if deed["type"] == "place" and deed["bonus"] == "free" and free is not None:
        deed["glyph"] = free
    events: list[Event] = [deed]
    position, draws = settled(game.seed, acted(game.position, action), game.draws, events, refills)

    if task:
        combos = [combo for event in events if event["type"] == "clear" for combo in event["combos"]]
        solved = task.is_met(position.board, max((len(combo["cells"]) for combo in combos), default=0))
        return posed(position, Task(task.actions - 1, task.size, solved)), events

    if position.cleared >= goal_of(position.level):
        game = dealt(game.seed, relaxed, position._replace(level=position.level + 1, cleared=0), Draws())
        events.append({"type": "level", "level": game.position.level, "board": to_rows(game.position.board)})
        return game, events

    game = judged(game.seed, relaxed, position, draws)
    if relaxed and game.over:
        game = dealt(game.seed, relaxed, position, draws)
        events.append({"type": "deal", "board": to_rows(game.position.board)})
    return game, events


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
    """Whether a placement makes no line and leaves no way on. It looks at no coming tile."""
    if not game.ruleset.refills:
        _refuse_empty_cells(game.position, placement)
    if has_line(acted(game.position, placement).board) or game.relaxed:
        return False
    return play(game, placement)[0].over


def _refuse_empty_cells(position: Position, action: Action) -> None:
    cells = (
        (action.a, action.b)
        if isinstance(action, Swap)
        else (action.at,)
        if isinstance(action, Place)
        else ()
    )
    for cell in cells:
        if tile_at(position.board, cell) == EMPTY:
            raise IllegalAction("empty_cell", f"Cell {cell} is empty.")


def _swap(position: Position, a: int, b: int) -> Position:
    board, level, score, cleared, pocket, diagonals = position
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
    return Position(board, level, score, cleared, pocket, diagonals)


def _place(position: Position, bonus: Placeable, cell: int) -> Position:
    tile = position.pocket.tile_for(bonus)
    if tile is None:
        name = "free hieroglyph" if bonus == "free" else "universal key"
        raise IllegalAction("no_bonus", f"There is no {name} in the pocket.")
    return position._replace(
        board=with_tile(position.board, cell, tile), pocket=position.pocket.without(bonus)
    )
