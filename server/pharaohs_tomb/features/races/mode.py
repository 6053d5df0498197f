"""The race mode: relaxed rules against a clock, on one seed. Its games are made when a race starts."""

from ...common.records import Player, StoredGame
from ...common.refusals import Refusal, WrongMoment
from ...core.mode import Mode, NewTomb, Request
from ...db.database import Tx
from ...rules.rulesets.relaxed import RELAXED
from ...rules.start import new_game
from . import store


class Race(Mode[Request]):
    name = "race"
    waits = False

    @staticmethod
    def tomb(seed: bytes, race: int, level: int, seconds: int) -> NewTomb:
        return NewTomb(new_game(seed, RELAXED, level=level), race=race, seconds=seconds)

    def challenge_block(self, tx: Tx, game: StoredGame, viewer: Player | None) -> Refusal | None:
        race = store.with_key(tx, game.tomb.race) if game.tomb.race else None
        if race is None or race.phase == "finished":
            return None
        return WrongMoment("That race has not finished yet.", code="race_unfinished")
