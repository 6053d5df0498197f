"""The modes that need no feature: classic, relaxed, sprint, practice and challenge."""

from typing import Any, Literal

from pydantic import Field

from ..common.limits import SHORT_DAILY_MOVES, SPRINT_LEVEL, SPRINT_SECONDS
from ..common.records import Player, StoredGame, Tomb
from ..common.refusals import Invalid, Refusal, WrongMoment
from ..db.database import Tx
from ..rules.chance import typed_seed
from ..rules.levels import CHAMBERS, WARP_MOVES
from ..rules.position import Pocket
from ..rules.rulesets.chamber import Chamber
from ..rules.rulesets.classic import CLASSIC
from ..rules.rulesets.relaxed import RELAXED
from ..rules.start import InvalidPosition, new_game
from .games import store
from .games.codec import unpack_position
from .mode import MODES, Chart, GameBody, Mode, NewTomb, Opening, Request, full_pocket
from .values import Glyph, Level, Rows, Strict


class ClassicRequest(Request):
    mode: Literal["classic"]


class Classic(Mode[ClassicRequest]):
    name = "classic"
    request = ClassicRequest
    ranked = resumed = True
    shows_name = False

    def start(self, tx: Tx, player: Player, request: ClassicRequest, seed: bytes) -> Opening:
        return Opening(NewTomb(new_game(seed)))

    def chart(self, tomb: Tomb) -> Chart:
        return "classic"

    def challenge_block(self, tx: Tx, game: StoredGame, viewer: Player | None) -> Refusal | None:
        if store.is_under_way(tx, game, self.name):
            return WrongMoment("That classic game is still under way.", code="classic_unfinished")
        return None

    def again(self, game: StoredGame, challenged: StoredGame | None) -> GameBody | None:
        return None


class RelaxedRequest(Request):
    mode: Literal["relaxed"]


class Relaxed(Mode[RelaxedRequest]):
    name = "relaxed"
    request = RelaxedRequest
    resumed = True

    def start(self, tx: Tx, player: Player, request: RelaxedRequest, seed: bytes) -> Opening:
        return Opening(NewTomb(new_game(seed, RELAXED)))

    def new_game(self, game: StoredGame) -> GameBody:
        return {"mode": self.name}

    def again(self, game: StoredGame, challenged: StoredGame | None) -> GameBody | None:
        return None


class SprintRequest(Request):
    mode: Literal["sprint"]


class Sprint(Mode[SprintRequest]):
    name = "sprint"
    request = SprintRequest
    ranked = True

    def start(self, tx: Tx, player: Player, request: SprintRequest, seed: bytes) -> Opening:
        start = new_game(seed, RELAXED, level=SPRINT_LEVEL, pocket=full_pocket(seed, SPRINT_LEVEL))
        return Opening(NewTomb(start, seconds=SPRINT_SECONDS))

    def challenge_block(self, tx: Tx, game: StoredGame, viewer: Player | None) -> Refusal | None:
        if store.is_under_way(tx, game, self.name):
            return WrongMoment("That sprint has not finished yet.", code="sprint_unfinished")
        return None

    def new_game(self, game: StoredGame) -> GameBody:
        return {"mode": self.name}

    def again(self, game: StoredGame, challenged: StoredGame | None) -> GameBody | None:
        return None


class StartingPocket(Strict):
    free: Glyph | None = None
    key: bool = False
    warp: bool = False


class StartingPosition(Strict):
    board: Rows | None = None
    level: Level = 1
    score: int = Field(0, ge=0, le=10**12)
    cleared: int = Field(0, ge=0, le=10**6)
    pocket: StartingPocket = StartingPocket()
    diagonals: int = Field(0, ge=0, le=WARP_MOVES)
    chamber: int | None = Field(None, ge=1, le=len(CHAMBERS))


class PracticeRequest(Request):
    mode: Literal["practice"]
    position: StartingPosition | None = None
    seed: str | None = Field(None, min_length=1, max_length=64)
    full_pocket: bool | None = None
    trial: bool = False


class Practice(Mode[PracticeRequest]):
    name = "practice"
    request = PracticeRequest

    def start(self, tx: Tx, player: Player, request: PracticeRequest, seed: bytes) -> Opening:
        position = request.position or StartingPosition()
        seed = typed_seed(request.seed) if request.seed else seed
        pocket = Pocket(**dict(position.pocket))
        if request.full_pocket:
            if pocket != Pocket():
                raise Invalid("full_pocket: give either this or position.pocket")
            pocket = full_pocket(seed, position.level)
        arguments = {**dict(position), "pocket": pocket}
        chamber = arguments.pop("chamber")
        rules = Chamber(SHORT_DAILY_MOVES, chamber) if chamber else CLASSIC
        try:
            return Opening(NewTomb(new_game(seed, rules, **arguments)), trial=request.trial)
        except InvalidPosition as error:
            raise Invalid(f"position: {error}") from None

    def new_game(self, game: StoredGame) -> GameBody:
        """Another on the level and with the bonuses that this one began with."""
        start = unpack_position(game.tomb.start)
        another: GameBody = {"mode": self.name, "position": {"level": start.level}}
        if start.pocket.free is not None and start.pocket.key and start.pocket.warp:
            another["full_pocket"] = True
        elif start.pocket != Pocket():
            another["position"]["pocket"] = start.pocket._asdict()
        return another


class ChallengeRequest(Request):
    mode: Literal["challenge"]
    of: str


class Challenge(Mode[ChallengeRequest]):
    name = "challenge"
    request = ChallengeRequest

    def start(self, tx: Tx, player: Player, request: ChallengeRequest, seed: bytes) -> Opening:
        challenged = store.existing_game(tx, request.of)
        if block := MODES[challenged.tomb.mode].challenge_block(tx, challenged, player):
            raise block
        return Opening(challenged.tomb, challenged)

    def again(self, game: StoredGame, challenged: StoredGame | None) -> GameBody | None:
        """Another try, against the higher of the two scores."""
        target = challenged if challenged and challenged.score >= game.score else game
        return {"mode": self.name, "of": target.id}


BASIC_MODES: list[Mode[Any]] = [Classic(), Relaxed(), Sprint(), Practice(), Challenge()]
