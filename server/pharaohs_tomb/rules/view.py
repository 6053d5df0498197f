"""A game as its player sees it, in the protocol's plain values. Nothing hidden passes through here."""

from collections.abc import Mapping
from typing import Any, NotRequired, cast

from typing_extensions import TypedDict

from .board import from_rows, occupied, to_rows
from .events import ActionEvent
from .game import Game
from .levels import goal_of
from .position import Pocket, Position
from .ruleset import Goal, Task
from .swaps import CORNER_PAIRS, Pair, swaps_of_tiles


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


class State(Status):
    board: list[str]


def task_view(task: Task) -> TaskView:
    if task.size is None:
        return {"goal": task.goal, "actions": task.actions}
    return {"goal": task.goal, "size": task.size, "actions": task.actions}


def status_of(game: Game) -> Status:
    position, over = game.position, game.over
    board, level, score, cleared, (free, key, warp), diagonals = position
    warp_swaps = []
    if position.can_warp and not over:
        warp_swaps = [pair for pair in swaps_of_tiles(board, diagonal=True) if pair in CORNER_PAIRS]
    status: Status = {
        "level": level,
        "score": score,
        "cleared": cleared,
        "goal": goal_of(level),
        "pocket": {"free": free, "key": key, "warp": warp},
        "diagonals": diagonals,
        "swaps": game.swaps,
        "warp_swaps": warp_swaps,
        "rescue": [action.as_event() for action in game.rescue] if game.rescue else None,
        "over": over,
    }
    if task := game.ruleset.task:
        status["goal"] = cleared + occupied(board).bit_count()
        status["task"] = {**task_view(task), "solved": task.solved}
    return status


def state_of(game: Game) -> State:
    return cast(State, {"board": to_rows(game.position.board), **status_of(game)})


def position_from(state: Mapping[str, Any]) -> Position:
    """The position that a state shows."""
    pocket = Pocket(*(state["pocket"][slot] for slot in Pocket._fields))
    board = from_rows(state["board"])
    return Position(board, state["level"], state["score"], state["cleared"], pocket, state["diagonals"])
