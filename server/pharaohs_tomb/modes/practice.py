"""Classic rules from any position, and on a typed seed if wanted."""

from pydantic import Field

from ..common.refusals import Invalid
from ..rules.chance import typed_seed
from ..rules.game import InvalidPosition, new_game
from ..rules.levels import WARP_MOVES
from ..rules.position import Pocket
from .mode import Lookup, Mode, NewTomb, Opening
from .values import Glyph, Level, Rows, Strict


class StartingPocket(Strict):
    free: Glyph | None = None
    key: bool = False
    warp: bool = False


class StartingPosition(Strict):
    board: Rows | None = None
    level: Level = 1
    score: int = Field(0, ge=0, le=10**12)
    cleared: int = Field(0, ge=0)
    pocket: StartingPocket = StartingPocket()
    diagonals: int = Field(0, ge=0, le=WARP_MOVES)


class PracticeFields(Strict):
    position: StartingPosition | None = None
    seed: str | None = Field(None, min_length=1, max_length=64)


class Practice(Mode):
    name = "practice"
    Fields = PracticeFields
    in_first_lists = True

    def start(self, fields: PracticeFields, seed: bytes, lookup: Lookup) -> Opening:
        position = fields.position or StartingPosition()
        arguments = {**dict(position), "pocket": Pocket(**dict(position.pocket))}
        try:
            return Opening(NewTomb(new_game(typed_seed(fields.seed) if fields.seed else seed, **arguments)))
        except InvalidPosition as error:
            raise Invalid(f"position: {error}") from None
