"""Players, games and moves made straight in a transaction."""

from itertools import cycle

from pharaohs_tomb.common.ids import new_id
from pharaohs_tomb.core.games import store as games
from pharaohs_tomb.core.games.codec import game_at
from pharaohs_tomb.core.games.moves import Move
from pharaohs_tomb.core.mode import NewTomb, Opening, full_pocket
from pharaohs_tomb.core.players import store as players
from pharaohs_tomb.features.daily.store import tomb_of_day
from pharaohs_tomb.rules.actions import Swap
from pharaohs_tomb.rules.rulesets.classic import CLASSIC
from pharaohs_tomb.rules.rulesets.counted import Counted
from pharaohs_tomb.rules.rulesets.relaxed import RELAXED
from pharaohs_tomb.rules.start import new_game
from pharaohs_tomb.rules.turn import play

from .storage import transact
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


def add_day_tomb(tx, day, series="long"):
    """A day's tomb as earlier versions made it: a classic game, or 30 moves on level 4."""
    if stored := tomb_of_day(tx, day, series):
        return stored
    seed = SAFE_SEEDS[0]
    short = new_game(seed, Counted(30), level=4, pocket=full_pocket(seed, 4))
    return games.add_tomb(tx, "daily", NewTomb(new_game(seed) if series == "long" else short, day, series))


def older_tomb(database, day, series="long"):
    return transact(database, lambda tx: add_day_tomb(tx, day, series))
