"""What a mode decides. Each mode overrides only what differs from these defaults."""

from collections.abc import Callable
from hashlib import blake2b
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from ..common.records import Ending, Player, Series, StoredGame, Tomb
from ..common.refusals import Refusal
from ..db.database import Tx
from ..rules.game import Game
from ..rules.levels import kinds_of
from ..rules.position import Pocket
from .values import Strict

EndIntent = Literal["withdraw", "decline", "resign"]
"""What a player means by ending a game, which may have moved on since they looked."""
GameBody = dict[str, Any]
"""A body for POST /api/games."""
Chart = Literal["classic", "daily"]
"""The kinds of game whose scores compare, in a player's own best and statistics."""


class Request(Strict):
    """The base of each mode's body for POST /api/games. A mode adds its name and its own fields."""

    mode: str
    language: str | None = None
    """For any name that has to be made up."""


R = TypeVar("R", bound=Request)


class Timing(NamedTuple):
    """When a game's time runs. With no start, the end is a deadline and not a clock to play against."""

    starts_at: float | None = None
    ends_at: float | None = None


class NewTomb(NamedTuple):
    start: Game
    day: str | None = None
    series: Series | None = None
    race: int | None = None
    seconds: int | None = None
    mode: str | None = None
    """Where it is not the mode of its first game."""
    puzzle: str | None = None


class Opening(NamedTuple):
    """How a new game starts."""

    tomb: Tomb | NewTomb
    challenged: StoredGame | None = None
    starts_at: float | None = None
    ends_at: float | None = None
    seat: int = 0
    """The one that its maker takes."""
    then: Callable[[StoredGame], StoredGame] | None = None
    """Stores whatever else the mode keeps about the new game."""
    trial: bool = False
    """Whether it is only a quick try, which is never the current game and never listed as unfinished."""


def full_pocket(seed: bytes, level: int) -> Pocket:
    """One of each bonus, with a glyph that the level has."""
    return Pocket(free=int.from_bytes(blake2b(seed).digest()) % kinds_of(level), key=True, warp=True)


class Leaderboards(NamedTuple):
    """The names of the leaderboards that a game counts on."""

    own: str | None = None
    week: str | None = None
    all_days: str | None = None


class Mode(Generic[R]):
    name: ClassVar[str]
    request: type[R] | None = None
    """Its body for POST /api/games. None if its games start in another way."""
    ranked: ClassVar[bool] = False
    one_try: ClassVar[bool] = False
    """Whether a player has one game in a tomb, which giving up uses up too."""
    resumed: ClassVar[bool] = False
    """Whether the bare address falls back on it when the current game is over."""
    can_be_current: ClassVar[bool] = True
    """Whether it can be the current game, which the site's bare address leads back to."""
    waits: ClassVar[bool] = True
    """Whether the core lists it as unfinished, and tells of an end that its player missed."""
    changes_after_end: ClassVar[bool] = False
    """Whether its sockets get a snapshot when it is notified after its end, so that pages ask what is new."""
    reviewed: ClassVar[bool] = True
    given_up: ClassVar[Ending] = "by_player"
    """How a game ends when its player ends it."""
    shows_name: ClassVar[bool] = True
    shows_standings: ClassVar[bool] = True
    has_result_to_paste: ClassVar[bool] = False

    def start(self, tx: Tx, player: Player, request: R, seed: bytes) -> Opening | StoredGame:
        """Says how a new game opens, or gives the caller's existing one. `seed` is fresh and secret."""
        raise NotImplementedError

    def end(self, tx: Tx, game: StoredGame, player: Player, intent: EndIntent | None) -> StoredGame | None:
        """Ends a locked game at someone's request. None leaves it to the core: its player gives it up."""
        return None

    def leaderboards(self, tomb: Tomb) -> Leaderboards:
        return Leaderboards(self.name if self.ranked else None)

    def named_leaderboards(self, tx: Tx, day: str | None, series: Series | None) -> dict[Series | None, str]:
        """The names of the leaderboards that a request for this mode's means, the main one first."""
        return {None: self.name}

    def chart(self, tomb: Tomb) -> Chart | None:
        return None

    def follow_up(self, tx: Tx, today: str) -> Request | None:
        """What the bare address opens for someone whose last game was of this mode."""
        return None

    def timing_after(
        self, tomb: Tomb, timing: Timing, before: Game, after: Game, now: float
    ) -> Timing | None:
        """The new timing, if this action moves the deadline or, as the first one does, starts the clock."""
        return Timing(now, now + tomb.seconds) if tomb.seconds and timing.ends_at is None else None

    def hidden(self, tx: Tx, tomb: Tomb, viewer: Player | None) -> Refusal | None:
        """Why others' games in a tomb of this mode can't be shown to the viewer."""
        return None

    def challenge_block(self, tx: Tx, game: StoredGame, viewer: Player | None) -> Refusal | None:
        """Why a game in a tomb of this mode can't be challenged now. That would show the coming tiles."""
        return None

    def new_game(self, game: StoredGame) -> GameBody:
        """The game on new tiles to offer after this one."""
        return {"mode": "classic"}

    def again(self, game: StoredGame, challenged: StoredGame | None) -> GameBody | None:
        """The game on the same tiles to offer after this one."""
        return {"mode": "challenge", "of": game.id}


MODES: dict[str, Mode[Any]] = {}
"""Filled by `features.install`."""
