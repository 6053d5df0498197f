"""Two minutes under relaxed rules with a full pocket, to meet the bonuses at once."""

from ..common.limits import SPRINT_LEVEL, SPRINT_SECONDS
from ..common.records import StoredGame, Tomb
from ..common.refusals import Refusal, WrongMoment
from ..rules.game import new_game
from ..rules.position import Position
from .mode import Lookup, Mode, NewTomb, Offers, Opening, full_pocket


class Sprint(Mode):
    name = "sprint"
    ranked = True

    def start(self, fields: object, seed: bytes, lookup: Lookup) -> Opening:
        start = new_game(seed, relaxed=True, level=SPRINT_LEVEL, pocket=full_pocket(seed, SPRINT_LEVEL))
        return Opening(NewTomb(start, seconds=SPRINT_SECONDS))

    def seconds_from_first_move(self, tomb: Tomb) -> int | None:
        return tomb.seconds

    def challenge_block(self, tomb: Tomb, lookup: Lookup) -> Refusal | None:
        if lookup.is_under_way(tomb, self.name):
            return WrongMoment("That sprint has not finished yet.", code="sprint_unfinished")
        return None

    def offers(self, game: StoredGame, start: Position, rival: StoredGame | None) -> Offers:
        return super().offers(game, start, rival) | {"new_game": {"mode": self.name}, "again": None}
