"""Ways of playing a whole game."""

from pharaohs_tomb.engine.choice import best_action
from pharaohs_tomb.rules.actions import Swap
from pharaohs_tomb.rules.turn import play


def engine_player(game):
    return best_action(game.position, relaxed=game.relaxed)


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
