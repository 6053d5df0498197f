"""A game as its player sees it, in the protocol's plain values. Nothing hidden passes through here."""

from collections.abc import Mapping
from typing import Any, NotRequired, cast

from typing_extensions import TypedDict

from .actions import ActionEvent
from .board import from_rows, to_rows
from .game import Game
from .position import Pocket, Position
from .swaps import CORNER_PAIRS, Pair, swaps_of_tiles
from .task import Goal, Task


class PocketView(TypedDict):
    free: int | None
    key: bool
    warp: bool


class TaskView(TypedDict):
    goal: Goal
    size: NotRequired[int]
    actions: int


class TaskStatus(TaskView):
    """Its `actions` are those still left."""

    solved: bool


class SeatView(TypedDict):
    score: int
    pocket: PocketView
    diagonals: int


class TurnView(TypedDict):
    seat: int
    round: int


class Status(TypedDict):
    level: int
    score: int
    cleared: int
    goal: int
    pocket: PocketView
    diagonals: int
    swaps: list[Pair]
    warp_swaps: list[Pair]
    rescue: list[ActionEvent] | None
    over: bool
    task: NotRequired[TaskStatus]
    moves_left: NotRequired[int]
    seats: NotRequired[list[SeatView]]
    turn: NotRequired[TurnView]
    extra_move: NotRequired[bool]
    chamber: NotRequired[int]


class State(Status):
    board: list[str]


def pocket_view(pocket: Pocket) -> PocketView:
    return {"free": pocket.free, "key": pocket.key, "warp": pocket.warp}


def task_view(task: Task) -> TaskView:
    if task.size is None:
        return {"goal": task.goal, "actions": task.actions}
    return {"goal": task.goal, "size": task.size, "actions": task.actions}


def status_of(game: Game) -> Status:
    position, over = game.position, game.over
    board, level, score, cleared, pocket, diagonals, _ = position
    warp_swaps = []
    if position.can_warp and not over:
        warp_swaps = [pair for pair in swaps_of_tiles(board, diagonal=True) if pair in CORNER_PAIRS]
    status: Status = {
        "level": level,
        "score": score,
        "cleared": cleared,
        "goal": position.goal,
        "pocket": pocket_view(pocket),
        "diagonals": diagonals,
        "swaps": game.swaps,
        "warp_swaps": warp_swaps,
        "rescue": [action.as_event() for action in game.rescue] if game.rescue else None,
        "over": over,
    }
    game.ruleset.describe(position, status)
    return status


def state_of(game: Game) -> State:
    return cast(State, {"board": to_rows(game.position.board), **status_of(game)})


def position_from(state: Mapping[str, Any]) -> Position:
    """The position that a state shows."""
    pocket = Pocket(*(state["pocket"][slot] for slot in Pocket._fields))
    figures = state["level"], state["score"], state["cleared"]
    return Position(from_rows(state["board"]), *figures, pocket, state["diagonals"], state.get("chamber", 0))
