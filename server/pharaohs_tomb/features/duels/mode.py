"""The duel mode: two players take turns on one board. It starts as an invitation, or against a bot."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from ...common.ids import id_in
from ...common.limits import DUEL_LEVEL
from ...common.records import Player, StoredGame, Strength, Tomb
from ...common.refusals import Forbidden, Refusal, WrongMoment
from ...core.games import store as games
from ...core.mode import EndIntent, GameBody, Mode, NewTomb, Opening, Request, Timing, full_pocket
from ...core.values import AnyCase
from ...db.database import Tx
from ...rules.game import Game
from ...rules.rulesets import duel
from ...rules.start import new_game
from . import store
from .store import SecondSeat, deadline_from


class DuelRequest(Request):
    mode: Literal["duel"]
    bot: Annotated[Strength, AnyCase] | None = None
    rival: str | None = None

    @model_validator(mode="after")
    def _names_one_rival(self) -> Self:
        if self.bot and self.rival is not None:
            raise ValueError("give bot or rival, not both")
        return self


def first_game(seed: bytes) -> Game:
    """A duel's starting game, in which both seats have the same full pocket."""
    pocket = full_pocket(seed, DUEL_LEVEL)
    return new_game(seed, duel.Duel(waiting=duel.Holdings(pocket=pocket)), level=DUEL_LEVEL, pocket=pocket)


def opening(
    tx: Tx, seed: bytes, seat: int, second: SecondSeat, rematch_of: StoredGame | None = None
) -> Opening:
    return Opening(
        NewTomb(first_game(seed)),
        ends_at=deadline_from(tx.now),
        seat=seat,
        then=lambda game: store.add(tx, game, second, rematch_of),
    )


def locked_duel(tx: Tx, game_id: str) -> StoredGame:
    games.lock(tx, id_in(game_id))
    game = games.existing_game(tx, game_id)
    if game.mode != Duel.name:
        raise WrongMoment("That game is not a duel.", code="not_a_duel")
    return game


def accept(tx: Tx, game: StoredGame, player: Player, seed: bytes) -> StoredGame:
    """Seats the second player and deals new tiles, so that nobody can study the board before accepting."""
    if game.belongs_to(player):
        return game
    if len(game.seats) > 1:
        raise WrongMoment("Both seats of this duel are taken.", code="duel_full")
    if game.ended:
        raise WrongMoment("This invitation has lapsed, or was called off.", code="game_over")
    if (invited := store.of(tx, game).invited) and invited.key != player.key:
        raise WrongMoment("The other seat of this duel is kept for someone else.", code="duel_full")
    return store.start(tx, store.deal_again(tx, game, first_game(seed)), player)


def _call_out(tx: Tx, player: Player, rival_id: str, seed: bytes) -> Opening | StoredGame:
    """Invites a fellow member, unless either has invited the other already."""
    # Two who call each other out at once share a circle, and so take turns here.
    tx.lock("circles", "key IN (SELECT circle FROM members WHERE player = ?)", player.key)
    rival = next((mate for mate in store.fellow_members(tx, player) if mate.id == id_in(rival_id)), None)
    if rival is None:
        raise Forbidden(
            "rival: only another member of one of your circles can be called out.", code="not_in_circle"
        )
    for maker, invited in ((rival, player), (player, rival)):
        for game in store.kept_for(tx, invited):
            if game.belongs_to(maker) and not (locked := locked_duel(tx, game.id)).ended:
                return accept(tx, locked, player, seed)
    return opening(tx, seed, 1, SecondSeat(rival))


class Duel(Mode[DuelRequest]):
    name = "duel"
    request = DuelRequest
    can_be_current = shows_standings = False
    changes_after_end = True

    def start(self, tx: Tx, player: Player, request: DuelRequest, seed: bytes) -> Opening | StoredGame:
        """Opens a duel. Whoever accepts moves first, so as to play at once. Against a bot, the maker does."""
        if request.rival is not None:
            return _call_out(tx, player, request.rival, seed)
        return opening(tx, seed, 0 if request.bot else 1, SecondSeat(None, request.bot, request.language))

    def end(self, tx: Tx, game: StoredGame, player: Player, intent: EndIntent | None) -> StoredGame | None:
        """Withdraws or declines an invitation, or resigns. Each only if that is what the player means."""
        own, begun = game.seat_of(player), len(game.seats) > 1
        invited = None if own else store.of(tx, game).invited
        if not own and not (invited and invited.key == player.key):
            return None
        possible = "resign" if begun else "withdraw" if own else "decline"
        if intent not in (None, possible):
            if begun:
                raise WrongMoment("The duel has begun. Only resigning ends it now.", code="duel_begun")
            raise WrongMoment(f"as: this is an invitation, which you can {possible}.", code="wrong_ending")
        if game.ended:
            return game
        if own is None:
            return store.call_off(tx, game, "declined", store.open_seat(game))
        if begun:
            return store.resign(tx, game, own.number)
        return store.call_off(tx, game, "withdrawn", own.number)

    def timing_after(
        self, tomb: Tomb, timing: Timing, before: Game, after: Game, now: float
    ) -> Timing | None:
        turn_passed = before.ruleset.seat_to_move != after.ruleset.seat_to_move
        return Timing(ends_at=deadline_from(now)) if turn_passed else None

    def challenge_block(self, tx: Tx, game: StoredGame, viewer: Player | None) -> Refusal | None:
        return WrongMoment("A duel can't be challenged. Start a new one instead.", code="duel")

    def new_game(self, game: StoredGame) -> GameBody:
        return {"mode": self.name} | ({"bot": game.bot_strength} if game.bot_strength else {})

    def again(self, game: StoredGame, challenged: StoredGame | None) -> GameBody | None:
        return None
