"""Accepting a duel, and asking for a rematch."""

from collections.abc import Callable

from ...common.ids import id_in, new_id
from ...common.records import Player, StoredGame
from ...common.refusals import Forbidden, WrongMoment
from ...core.feature import Fields
from ...core.games import store as games
from ...core.games.messages import Game
from ...core.games.store import existing_game
from ...core.games.view import describe
from ...core.visits import Arrival
from ...db.database import Tx
from . import store
from .mode import Duel, first_game, opening
from .store import SecondSeat

NewSeed = Callable[[], bytes]


def _locked_duel(tx: Tx, game_id: str) -> StoredGame:
    games.lock(tx, id_in(game_id))
    game = existing_game(tx, game_id)
    if game.mode != Duel.name:
        raise WrongMoment("That game is not a duel.", code="not_a_duel")
    return game


def _accept(tx: Tx, game: StoredGame, player: Player, new_seed: NewSeed) -> StoredGame:
    """Seats the second player and deals new tiles, so that nobody can study the board before accepting."""
    if game.belongs_to(player):
        return game
    if len(game.seats) > 1:
        raise WrongMoment("Both seats of this duel are taken.", code="duel_full")
    if game.ended:
        raise WrongMoment("This invitation has lapsed, or was called off.", code="game_over")
    if (invited := store.of(tx, game).invited) and invited.key != player.key:
        raise WrongMoment("The other seat of this duel is kept for someone else.", code="duel_full")
    return store.start(tx, store.deal_again(tx, game, first_game(new_seed())), player)


def join(tx: Tx, game_id: str, player: Player, new_seed: NewSeed) -> Game:
    return describe(tx, _accept(tx, _locked_duel(tx, game_id), player, new_seed), player)


def rematch(tx: Tx, game_id: str, player: Player, new_seed: NewSeed) -> tuple[Game, bool]:
    """Offers a rematch, or accepts the one on offer. Gives that duel, and whether it is new."""
    game = _locked_duel(tx, game_id)
    own = game.seat_of(player)
    if own is None:
        raise Forbidden("Only a player of this duel can ask for a rematch.")
    if not game.ended:
        raise WrongMoment("The duel is not over yet.", code="unfinished")
    if offered := store.of(tx, game).rematch:
        return join(tx, offered, player, new_seed), False
    other = game.seat(1 - own.number)
    if other is None or other.player is None or other.player.key == player.key:
        raise WrongMoment("This duel has no rival left to play again.", code="no_rival")
    second = SecondSeat(bot=other.strength) if other.strength else SecondSeat(kept_for=other.player)
    made = games.add(tx, new_id(), player, Duel.name, opening(tx, new_seed(), other.number, second, game))
    tx.notify(game.id)
    return describe(tx, made, player), True


def accept_on_arrival(arrival: Arrival, game_id: str) -> Fields:
    return {"game": join(arrival.tx, game_id, arrival.player(), arrival.new_seed)}
