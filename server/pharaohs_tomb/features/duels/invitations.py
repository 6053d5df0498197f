"""Accepting a duel, claiming one, and asking for a rematch."""

from collections.abc import Callable

from ...common.ids import new_id
from ...common.limits import DUEL_DAYS
from ...common.records import Ending, Player, Why
from ...common.refusals import Forbidden, WrongMoment
from ...core.feature import Fields
from ...core.games import store as games
from ...core.games.messages import Game
from ...core.games.view import describe
from ...core.visits import Arrival
from ...db.database import Tx
from . import store
from .mode import Duel, accept, locked_duel, opening
from .store import SecondSeat

NewSeed = Callable[[], bytes]
_CLAIMS: dict[bool, tuple[Ending, Why]] = {True: ("time", "claimed"), False: ("cancelled", "overdue")}


def join(tx: Tx, game_id: str, player: Player, new_seed: NewSeed) -> Game:
    return describe(tx, accept(tx, locked_duel(tx, game_id), player, new_seed()), player)


def rematch(tx: Tx, game_id: str, player: Player, new_seed: NewSeed) -> tuple[Game, bool]:
    """Offers a rematch, or accepts the one on offer. Gives that duel, and whether it is new."""
    game = locked_duel(tx, game_id)
    own = game.seat_of(player)
    if own is None:
        raise Forbidden("Only a player of this duel can ask for a rematch.")
    if not game.ended:
        raise WrongMoment("The duel is not over yet.", code="unfinished")
    duel = store.of(tx, game)
    if duel.rematch:
        return join(tx, duel.rematch, player, new_seed), False
    if duel.refused_by not in (None, own.number):
        raise WrongMoment("Your rival refused a rematch, so only they can offer one.", code="rematch_refused")
    other = game.seat(1 - own.number)
    if other is None or other.player is None or other.player.key == player.key:
        raise WrongMoment("This duel has no rival left to play again.", code="no_rival")
    second = SecondSeat(bot=other.strength) if other.strength else SecondSeat(kept_for=other.player)
    made = games.add(tx, new_id(), player, Duel.name, opening(tx, new_seed(), other.number, second, game))
    tx.notify(game.id)
    return describe(tx, made, player), True


def claim(tx: Tx, game_id: str, player: Player, win: bool) -> Game:
    """Ends a duel in which the rival's turn is overdue: as a win, or else with no winner."""
    game = locked_duel(tx, game_id)
    own = game.seat_of(player)
    if own is None:
        raise Forbidden("Only a player of this duel can claim it.")
    late, (ending, why) = 1 - own.number, _CLAIMS[win]
    if game.ended:
        if (game.why, game.ended_by) != (why, late):
            raise WrongMoment("The duel is over.", code="game_over")
        return describe(tx, game, player)
    if game.to_move != late or game.bot_strength or tx.now < (game.ends_at or 0):
        detail = f"A duel can be claimed only once a person has left their turn for {DUEL_DAYS} days."
        raise WrongMoment(detail, code="too_early")
    return describe(tx, games.end(tx, game, ending, own.number if win else None, why=why, by=late), player)


def accept_on_arrival(arrival: Arrival, game_id: str) -> Fields:
    return {"game": join(arrival.tx, game_id, arrival.player(), arrival.new_seed)}
