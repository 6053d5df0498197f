"""The puzzle mode: a position with no luck, and a task to be done within a number of actions."""

from typing import Literal

from ...common.records import Player, StoredGame
from ...common.refusals import Refusal, WrongMoment
from ...core.mode import GameBody, Mode, NewTomb, Opening, Request
from ...db.database import Tx
from . import catalogue


class PuzzleRequest(Request):
    mode: Literal["puzzle"]
    puzzle: str


class Puzzle(Mode[PuzzleRequest]):
    name = "puzzle"
    request = PuzzleRequest
    given_up = "failed"
    reviewed = can_be_current = waits = shows_standings = False

    def start(self, tx: Tx, player: Player, request: PuzzleRequest, seed: bytes) -> Opening:
        puzzle = catalogue.existing(request.puzzle)
        return Opening(NewTomb(puzzle.game(), puzzle=puzzle.id))

    def challenge_block(self, tx: Tx, game: StoredGame, viewer: Player | None) -> Refusal | None:
        return WrongMoment("A puzzle has no score to beat. Its link opens it for anyone.", code="puzzle")

    def again(self, game: StoredGame, challenged: StoredGame | None) -> GameBody | None:
        return {"mode": self.name, "puzzle": game.tomb.puzzle}
