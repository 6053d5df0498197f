"""A game as its player sees it, in the protocol's plain values. Nothing hidden passes through here."""

from typing import Any

from .board import from_rows, to_rows
from .game import Game
from .levels import goal_of
from .position import Pocket, Position
from .swaps import CORNER_PAIRS, legal_swaps


def status_of(game: Game) -> dict[str, Any]:
    position, over = game.position, game.over
    board, level, score, cleared, (free, key, warp), diagonals = position
    warp_swaps = []
    if position.can_warp and not over:
        warp_swaps = [pair for pair in legal_swaps(board, diagonal=True) if pair in CORNER_PAIRS]
    return {
        "level": level,
        "score": score,
        "cleared": cleared,
        "goal": goal_of(level),
        "pocket": {"free": free, "key": key, "warp": warp},
        "diagonals": diagonals,
        "swaps": game.swaps,
        "warp_swaps": warp_swaps,
        "rescue": game.rescue and [action.as_event() for action in game.rescue],
        "over": over,
    }


def state_of(game: Game) -> dict[str, Any]:
    return {"board": to_rows(game.position.board), **status_of(game)}


def position_from(state: dict[str, Any]) -> Position:
    """The position that a state shows."""
    pocket = Pocket(*(state["pocket"][slot] for slot in Pocket._fields))
    board = from_rows(state["board"])
    return Position(board, state["level"], state["score"], state["cleared"], pocket, state["diagonals"])
