"""Bodies and answers about games."""

from typing import Annotated, Any, NotRequired, Self

from pydantic import GetPydanticSchema, create_model, model_validator
from typing_extensions import TypedDict

from ..common.records import Ending
from ..modes import MODES
from ..modes.mode import Offers
from ..modes.values import AnyCase, Strict, one_of
from ..rules.view import State
from .players import Author

_FIELDS = {name: mode.Fields.model_fields for name, mode in MODES.items() if mode.Fields}


class GameRequest(Strict):
    """`NewGame` adds every mode's fields to this."""

    mode: str

    @model_validator(mode="after")
    def _fields_fit_the_mode(self) -> Self:
        own = _FIELDS[self.mode]
        for field, value in self:
            if value is None and field in own and own[field].is_required():
                raise ValueError(f"{field}: the {self.mode} mode needs it")
            if value is not None and field not in ("mode", *own):
                takers = " or ".join(mode for mode, fields in _FIELDS.items() if field in fields)
                raise ValueError(f"{field}: only the {takers} mode takes it")
        return self


_DEFINITIONS: dict[str, Any] = {
    "mode": (Annotated[str, one_of(_FIELDS), AnyCase], ...),
    **{
        name: (field.rebuild_annotation() | None, None)
        for fields in _FIELDS.values()
        for name, field in fields.items()
    },
}
NewGame = create_model("NewGame", __base__=GameRequest, **_DEFINITIONS)
# Type checkers can't follow a class that is made at run time.
NewGameBody = Annotated[GameRequest, GetPydanticSchema(lambda _, handler: handler(NewGame))]


class ToBeat(TypedDict):
    score: int
    name: str | None
    game: str | None


class LeaderboardName(TypedDict):
    mode: str
    date: str | None


class Game(TypedDict):
    id: str
    mode: str
    seq: int
    state: State
    player: Author
    ended: Ending | None
    relaxed: bool
    date: str | None
    race: str | None
    puzzle: str | None
    starts_at: float | None
    ends_at: float | None
    seconds: int | None
    now: float
    to_beat: ToBeat | None
    to_beat_final: bool
    challenge_block: str | None
    attempt: str | None
    ranked: bool
    leaderboard: LeaderboardName | None
    set_aside: bool
    offers: Offers


class Placement(TypedDict):
    ends_game: bool


class BeatenBy(TypedDict):
    name: str
    score: int
    game: str
    new: bool


class PuzzleTried(TypedDict):
    id: str
    number: int
    solved: bool


class OwnGame(TypedDict):
    id: str
    mode: str
    date: str | None
    seq: int
    score: int
    level: int
    over: bool
    played_at: float
    set_aside: bool
    to_beat: ToBeat | None
    beaten_by: BeatenBy | None
    puzzle: PuzzleTried | None


class OwnGames(TypedDict):
    unfinished: list[OwnGame]
    best: list[OwnGame]
    set_aside: NotRequired[list[OwnGame]]


class History(TypedDict):
    games: list[OwnGame]
    next: int | None


class News(TypedDict):
    games: list[OwnGame]


class SeenNews(Strict):
    games: list[str]


class ChartedGame(TypedDict):
    id: str
    score: int
    level: int
    played_at: float


class Stats(TypedDict):
    games: int
    best: int
    median: int
    deepest: int
    latest: list[ChartedGame]
