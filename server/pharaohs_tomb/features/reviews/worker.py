"""Reviews one game, in a worker process that does nothing else."""

import sys
from collections.abc import Sequence

import msgspec

from ...engine.review import review_of
from ...rules.actions import Action
from ...rules.game import Game
from ...rules.rulesets.counted import Counted
from ...rules.turn import play

# The engine bounds its own work, but every move must be played again, and a relaxed game may have any number.
_MOST_CPU_SECONDS = 60


def review(game: Game, actions: Sequence[Action]) -> bytes:
    """Replays a game and gives its review, as JSON."""
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CPU, (_MOST_CPU_SECONDS, _MOST_CPU_SECONDS))
    positions, rulesets = [game.position], [game.ruleset]
    for action in actions:
        game, _ = play(game, action)
        positions.append(game.position)
        rulesets.append(game.ruleset)
    moves_left = [ruleset.moves_left for ruleset in rulesets if isinstance(ruleset, Counted)]
    seats = [ruleset.seat_to_move for ruleset in rulesets if ruleset.seats > 1]
    return msgspec.json.encode(
        review_of(positions, actions, relaxed=game.relaxed, moves_left=moves_left, seats=seats)
    )
