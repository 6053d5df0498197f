"""Ways of playing a whole game."""

from typing import get_args

from pharaohs_tomb.common.records import Strength
from pharaohs_tomb.engine.strengths import chosen_action
from pharaohs_tomb.rules.actions import Swap
from pharaohs_tomb.rules.turn import play

STRENGTHS = get_args(Strength)


def engine_player(strength, **options):
    def choose(game):
        moves_left = getattr(game.ruleset, "moves_left", None)
        return chosen_action(game.position, strength, relaxed=game.relaxed, moves_left=moves_left, **options)

    return choose


def random_player(random):
    """Any legal swap. It keeps its bonuses until no swap is left, and then uses them without a fault."""
    return lambda game: Swap(*random.choice(game.swaps)) if game.swaps else game.rescue[0]


def played_out(game, player, most_moves=None):
    """A game's positions, and the actions between them."""
    positions, actions = [game.position], []
    while not game.over and len(actions) != most_moves:
        actions.append(player(game))
        game, _ = play(game, actions[-1])
        positions.append(game.position)
    return positions, actions
