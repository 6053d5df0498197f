"""The medium strength: rating each action by itself, with no plan."""

from ..rules.actions import Action, Warp
from ..rules.chance import typed_seed
from ..rules.game import Draws, Game
from ..rules.levels import WARP_MOVES
from ..rules.position import Position
from ..rules.rescue import shortest_rescue
from ..rules.rulesets.classic import CLASSIC
from ..rules.turn import play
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


HORIZON = 3
# Every action meets the same made-up tiles, so two risks compare fairly and a review is repeatable.
_MADE_UP_SEEDS = [typed_seed(f"made-up future {number}") for number in range(200)]
# With this many swaps the engine all but never loses within the horizon, so the playout stops.
_SAFE_SWAPS = 5


def risk_of(position: Position, action: Action) -> float:
    """The chance that the game ends within HORIZON actions: this one, then the medium engine's."""
    start = CLASSIC.game_at(b"", position, Draws())
    return sum(_ends(start._replace(seed=seed), action) for seed in _MADE_UP_SEEDS) / len(_MADE_UP_SEEDS)


def _ends(game: Game, action: Action) -> bool:
    game, _ = play(game, action)
    for _step in range(HORIZON - 1):
        if game.over or len(game.swaps) >= _SAFE_SWAPS:
            break
        game, _ = play(game, best_action(game.position))
    return game.over
