"""Players, games and moves made straight in a transaction."""

from itertools import cycle

from pharaohs_tomb.common.ids import new_id
from pharaohs_tomb.core.games import store as games
from pharaohs_tomb.core.games.codec import game_at
from pharaohs_tomb.core.games.moves import Move
from pharaohs_tomb.core.mode import NewTomb, Opening
from pharaohs_tomb.core.players import store as players
from pharaohs_tomb.rules.actions import Swap
from pharaohs_tomb.rules.rulesets.classic import CLASSIC
from pharaohs_tomb.rules.rulesets.relaxed import RELAXED
from pharaohs_tomb.rules.start import new_game
from pharaohs_tomb.rules.turn import play

from .world import SAFE_SEEDS

_seeds = cycle(SAFE_SEEDS)


def add_player(tx):
    return players.add(tx, new_id(), "Ann", False)


def add_game(tx, player=None, mode="classic", *, tomb=None, seed=None, **opening):
    tomb = tomb or NewTomb(new_game(seed or next(_seeds), RELAXED if mode == "relaxed" else CLASSIC))
    return games.add(tx, new_id(), player or add_player(tx), mode, Opening(tomb, **opening))


def first_move(stored):
    game = game_at(stored.tomb, stored.state)
    action = Swap(*game.swaps[0])
    return Move(stored.key, stored.id, stored.seq + 1, action, play(game, action)[0])
