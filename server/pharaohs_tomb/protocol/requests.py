"""Request bodies."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from ..rules.levels import WARP_MOVES
from ..rules.position import Pocket
from .values import AnyCase, Day, Glyph, Level, Rows, Strict


class NewBot(Strict):
    language: str | None = None


class NewPlayer(NewBot):
    name: str | None = None
    bot: bool = False


class NewName(Strict):
    name: str


class NewDevice(Strict):
    code: str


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

    def arguments(self) -> dict[str, Any]:
        """For the rules' `new_game`."""
        return {**dict(self), "pocket": Pocket(**dict(self.pocket))}


class NewGame(Strict):
    mode: Annotated[Literal["classic", "relaxed", "practice", "daily", "challenge"], AnyCase]
    position: StartingPosition | None = None
    seed: str | None = Field(None, min_length=1, max_length=64)
    date: Day | None = None
    of: str | None = None

    @model_validator(mode="after")
    def _fields_fit_the_mode(self) -> Self:
        for field, mode in {
            "position": "practice",
            "seed": "practice",
            "date": "daily",
            "of": "challenge",
        }.items():
            given = getattr(self, field) is not None
            if given and self.mode != mode:
                raise ValueError(f"{field}: only the {mode} mode takes it")
            if not given and self.mode == mode != "practice":
                raise ValueError(f"{field}: the {mode} mode needs it")
        return self


class NewRace(Strict):
    seconds: int = Field(ge=10, le=900)
    level: Level = 1


class QrText(Strict):
    text: str = Field(min_length=1, max_length=300)
