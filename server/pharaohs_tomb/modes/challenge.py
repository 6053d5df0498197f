"""Another game's tiles and rules, with its score to beat."""

from ..common.records import StoredGame
from ..rules.position import Position
from .mode import Lookup, Mode, Offers, Opening
from .values import Strict


class ChallengeFields(Strict):
    of: str


class Challenge(Mode):
    name = "challenge"
    Fields = ChallengeFields
    in_first_lists = True

    def start(self, fields: ChallengeFields, seed: bytes, lookup: Lookup) -> Opening:
        rival = lookup.game(fields.of)
        if block := lookup.challenge_block(rival.tomb):
            raise block
        if seconds := rival.tomb.seconds:
            return Opening(rival.tomb, rival, lookup.now, lookup.now + seconds)
        return Opening(rival.tomb, rival)

    def offers(self, game: StoredGame, start: Position, rival: StoredGame | None) -> Offers:
        """Another try goes for the higher of the two scores."""
        target = rival if rival and rival.score >= game.score else game
        return super().offers(game, start, rival) | {"again": {"mode": self.name, "of": target.id}}
