"""Players, games and moves made straight in a transaction."""

from pharaohs_tomb.play.ids import new_id, new_seed
from pharaohs_tomb.rules.actions import Swap
from pharaohs_tomb.rules.game import new_game
from pharaohs_tomb.rules.turn import play
from pharaohs_tomb.store import games, players
from pharaohs_tomb.store.moves import Move


def add_player(tx, now=0.0):
    return players.add(tx, new_id(), "Ann", False, now)


def add_game(tx, player=None, mode="classic", now=0.0, **links):
    tomb = games.add_tomb(tx, new_game(new_seed(), relaxed=mode == "relaxed"))
    return games.add(tx, new_id(), player or add_player(tx, now), tomb, mode, now, **links)


def first_move(stored):
    game = stored.tomb.game_at(stored.state)
    action = Swap(*game.swaps[0])
    return Move(stored.key, stored.id, stored.seq + 1, action, play(game, action)[0])
