"""The duel mode: two players take turns on one board. It starts as an invitation, or against a bot."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from ...common.ids import id_in
from ...common.limits import DUEL_LEVEL
from ...common.records import Player, StoredGame, Strength, Tomb
from ...common.refusals import Forbidden, Refusal, WrongMoment
from ...core.mode import GameBody, Mode, NewTomb, Opening, Request, Timing, full_pocket
from ...core.values import AnyCase
from ...db.database import Tx
from ...rules.game import Game
from ...rules.rulesets import duel
from ...rules.start import new_game
from ..circles import store as circles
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


def _fellow_member(tx: Tx, player: Player, member_id: str) -> Player:
    for circle in circles.of(tx, player):
        for member in circle.members:
            if member.id == id_in(member_id) and member.key != player.key:
                return member
    raise Forbidden(
        "rival: only another member of one of your circles can be called out.", code="not_in_circle"
    )


class Duel(Mode[DuelRequest]):
    name = "duel"
    request = DuelRequest
    can_be_current = shows_standings = False
    changes_after_end = True

    def start(self, tx: Tx, player: Player, request: DuelRequest, seed: bytes) -> Opening | StoredGame:
        """Opens a duel. Whoever accepts moves first, so as to play at once. Against a bot, the maker does."""
        rival = None if request.rival is None else _fellow_member(tx, player, request.rival)
        for unanswered in store.kept_for(tx, rival) if rival else []:
            if unanswered.belongs_to(player):
                return unanswered
        return opening(tx, seed, 0 if request.bot else 1, SecondSeat(rival, request.bot, request.language))

    def end(self, tx: Tx, game: StoredGame, player: Player) -> StoredGame | None:
        """Withdraws or declines an invitation."""
        if game.seat(0) is None or game.seat(1) is None:
            invited = store.of(tx, game).invited
            if game.belongs_to(player) or (invited and invited.key == player.key):
                return game if game.ended else store.call_off(tx, game)
        return None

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
