"""Actions and game states as they are stored. This is part of the format, so it never changes."""

from struct import Struct

from ...common.records import Tomb
from ...rules.actions import Action, Place, Swap, Warp
from ...rules.board import CELLS
from ...rules.game import Draws, Game
from ...rules.position import Pocket, Position
from ...rules.rulesets import RULESETS

_FREE, _KEY, _WARP = 4096, 4160, 4224
_BOARD_BYTES = 80
# The ruleset's own state follows this:
# board, level, score, cleared, free (-1 for none), key, warp, diagonals, deals, frees, eight columns' draws
_STATE = Struct(f"<{_BOARD_BYTES}sIQIb??BII8I")


def pack_action(action: Action) -> int:
    if isinstance(action, Swap):
        return action.a * CELLS + action.b
    if isinstance(action, Place):
        return (_FREE if action.bonus == "free" else _KEY) + action.at
    return _WARP


def unpack_action(number: int) -> Action:
    if number < _FREE:
        return Swap(*divmod(number, CELLS))
    if number < _WARP:
        return Place("free" if number < _KEY else "key", number % CELLS)
    return Warp()


def pack_state(game: Game) -> bytes:
    board, level, score, cleared, (free, key, warp), diagonals, _ = game.position
    columns, deals, frees = game.draws
    planes, held = board.to_bytes(_BOARD_BYTES, "little"), -1 if free is None else free
    state = _STATE.pack(planes, level, score, cleared, held, key, warp, diagonals, deals, frees, *columns)
    return state + game.ruleset.pack()


def _unpack(state: bytes) -> tuple[Position, Draws]:
    planes, level, score, cleared, free, key, warp, diagonals, deals, frees, *columns = _STATE.unpack_from(
        state
    )
    pocket = Pocket(None if free < 0 else free, key, warp)
    position = Position(int.from_bytes(planes, "little"), level, score, cleared, pocket, diagonals)
    return position, Draws(tuple(columns), deals, frees)


def unpack_position(state: bytes) -> Position:
    return _unpack(state)[0]


def unpack_game(seed: bytes, ruleset: str, state: bytes) -> Game:
    return RULESETS[ruleset].unpack(state[_STATE.size :]).game_at(seed, *_unpack(state))


def game_at(tomb: Tomb, state: bytes) -> Game:
    return unpack_game(tomb.seed, tomb.ruleset, state)
