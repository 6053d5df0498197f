"""Opening doors through the protocol, and giving a player many at once."""

from pharaohs_tomb.core.games import store as games
from pharaohs_tomb.core.games.codec import game_at
from pharaohs_tomb.core.players import store as players
from pharaohs_tomb.engine.strengths import chosen_action
from pharaohs_tomb.rules.turn import play
from pharaohs_tomb.rules.view import state_of

from .storage import transact


def is_open(state):
    """Whether a game's first door is open, or its chamber's seal broken."""
    return state["cleared"] >= state["goal"] if "chamber" in state else state["level"] > 1


def is_over(state):
    return state["over"]


def play_up_to(server, player, game_id, reached=is_open):
    """Plays as the medium bot would, and stops one move short of a state. Gives the intent for that move."""
    stored = transact(server.database, lambda tx: games.with_id(tx, game_id))
    game = game_at(stored.tomb, stored.state)
    with player.socket(game_id) as socket:
        while True:
            assert not game.over
            action = chosen_action(game.position, "medium", relaxed=game.relaxed)
            game, _ = play(game, action)
            if reached(state_of(game)):
                return action.as_event()
            assert socket.act(action.as_event())["type"] == "diff"


def play_through(server, player, game_id, reached=is_open):
    """Gives the status that it was to reach."""
    intent = play_up_to(server, player, game_id, reached)
    with player.socket(game_id) as socket:
        return socket.act(intent)["status"]


def give_doors(server, player_id, doors):
    """To a player who has none."""

    def give(tx):
        (player,) = players.find(tx, "WHERE id = ?", player_id)
        tx.run("INSERT INTO level_doors VALUES (?, ?)", player.key, doors)

    transact(server.database, give)
