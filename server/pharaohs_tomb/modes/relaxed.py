"""A game in which a dead board is dealt again."""

from ..common.records import StoredGame
from ..rules.game import new_game
from ..rules.position import Position
from .mode import Lookup, Mode, NewTomb, Offers, Opening


class Relaxed(Mode):
    name = "relaxed"
    resumed = in_first_lists = True

    def start(self, fields: object, seed: bytes, lookup: Lookup) -> Opening:
        return Opening(NewTomb(new_game(seed, relaxed=True)))

    def offers(self, game: StoredGame, start: Position, rival: StoredGame | None) -> Offers:
        return super().offers(game, start, rival) | {"new_game": {"mode": self.name}, "again": None}
