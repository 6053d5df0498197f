"""The medium strength: rating each action by itself, with no plan."""

from ..rules.actions import Action, Warp
from ..rules.levels import WARP_MOVES
from ..rules.position import Position
from ..rules.rescue import shortest_rescue
from .outlook import Outlook, outlook_of, scoring_actions
from .planning import share_of_future

# Worths are counted in lines of three, so that they hold on every level.
# They were tuned on other seeds than the benchmark's.
_FREE_WORTH = 25
_KEY_WORTH = 40
_DIAGONAL_WORTH = 10
_DEAD_BOARD_COST = 100
_DANGER_LEFT_BY_EACH_WAY = 0.8
_WAYS_FOR_EACH_NEW_TILE = 0.3
_WAYS_ON_A_NEW_BOARD = 12
# Under relaxed rules a bonus saves no game, and is only worth a better combination later.
_RELAXED_THRIFT = 0.02
# What breaking a chamber's seal is worth with the last move.
_SEAL_WORTH = 200


def danger(outlook: Outlook) -> float:
    """How near the action leaves the board to having no swap, from 0 to 1."""
    ways = outlook.ways_on + _WAYS_FOR_EACH_NEW_TILE * outlook.tiles
    return float(_DANGER_LEFT_BY_EACH_WAY ** (_WAYS_ON_A_NEW_BOARD if outlook.opens_door else ways))


def rating(outlook: Outlook, position: Position, *, relaxed: bool, moves_left: int | None = None) -> float:
    gain = outlook.points / (position.level + 1)
    diagonals = outlook.diagonals + WARP_MOVES * outlook.warp
    reserve = _FREE_WORTH * outlook.free + _KEY_WORTH * outlook.key + _DIAGONAL_WORTH * diagonals
    if relaxed:
        future = share_of_future(moves_left and moves_left - 1)
        seal = _SEAL_WORTH if position.chamber and outlook.opens_door else 0
        return gain + future * _RELAXED_THRIFT * reserve + (1 - future) * seal
    return gain + reserve - _DEAD_BOARD_COST * danger(outlook)


def ranked(position: Position, *, relaxed: bool, moves_left: int | None = None) -> list[Outlook]:
    """The actions that make a line, best first; failing those, the first step of the shortest rescue."""
    actions = list(scoring_actions(position)) or (shortest_rescue(position) or ())[:1]
    outlooks = [outlook_of(position, action) for action in actions]
    return sorted(
        outlooks,
        key=lambda outlook: rating(outlook, position, relaxed=relaxed, moves_left=moves_left),
        reverse=True,
    )


def best_action(position: Position, *, relaxed: bool = False, moves_left: int | None = None) -> Action:
    """The engine's choice in a position that is not over."""
    if position.can_warp:
        return Warp()  # diagonal moves keep, and the emptied slot can take another warp
    return ranked(position, relaxed=relaxed, moves_left=moves_left)[0].action
