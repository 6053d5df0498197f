"""Two minutes under relaxed rules with a full pocket, to meet the bonuses at once."""

from hashlib import blake2b

from ..common.limits import SPRINT_LEVEL, SPRINT_SECONDS
from ..common.records import StoredGame, Tomb
from ..common.refusals import Refusal, WrongMoment
from ..rules.game import new_game
from ..rules.levels import kinds_of
from ..rules.position import Pocket
from .mode import Lookup, Mode, NewTomb, Offers, Opening


class Sprint(Mode):
    name = "sprint"
    ranked = True

    def start(self, fields: object, seed: bytes, lookup: Lookup) -> Opening:
        pocket = Pocket(
            free=int.from_bytes(blake2b(seed).digest()) % kinds_of(SPRINT_LEVEL), key=True, warp=True
        )
        start = new_game(seed, relaxed=True, level=SPRINT_LEVEL, pocket=pocket)
        return Opening(NewTomb(start, seconds=SPRINT_SECONDS))

    def seconds_from_first_move(self, tomb: Tomb) -> int | None:
        return tomb.seconds

    def challenge_block(self, tomb: Tomb, lookup: Lookup) -> Refusal | None:
        if lookup.is_under_way(tomb, self.name):
            return WrongMoment("That sprint has not finished yet.", code="sprint_unfinished")
        return None

    def offers(self, game: StoredGame, rival: StoredGame | None) -> Offers:
        return super().offers(game, rival) | {"new_game": {"mode": self.name}, "again": None}
