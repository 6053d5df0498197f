"""Starting a game, coming back to it, and ending it."""

from typing import Annotated, Any, cast

from pydantic import Field, RootModel, ValidationError, model_validator

from ...common.days import utc_day
from ...common.ids import id_in, new_id
from ...common.records import Player, StoredGame
from ...common.refusals import WrongMoment
from ...db.database import Tx
from ...rules.actions import Place
from ...rules.turn import placement_ends
from ..mode import MODES, EndIntent, Opening, Request
from ..values import AnyCase, Strict, cause_of, plain_word
from . import own_games, store
from .messages import Game
from .store import existing_game, own_game, visible_game
from .view import current, describe


def start(tx: Tx, player: Player, request: Request, seed: bytes) -> tuple[Game, bool]:
    """Starts a game, or finds the one that its mode says to continue. Also tells whether it is new."""
    mode = MODES[request.mode]
    opening = mode.start(tx, player, request, seed)
    game = store.add(tx, new_id(), player, mode.name, opening) if isinstance(opening, Opening) else opening
    if not game.ended:
        own_games.make_current(tx, game)
    return describe(tx, game, player), isinstance(opening, Opening)


def resume(tx: Tx, game_id: str, player: Player) -> None:
    if not (game := own_game(tx, game_id, player)).ended:
        own_games.make_current(tx, game)


def _is_stale(game: StoredGame, today: str | None) -> bool:
    """Whether it is another day's ranked tomb that was opened and never played in."""
    return MODES[game.mode].one_try and game.begun_at is None and today not in (None, game.tomb.day)


def current_game(tx: Tx, player: Player, today: str | None = None) -> StoredGame | None:
    """The game last opened or moved in, or else an unfinished classic or relaxed one."""
    for find in (
        own_games.last_opened,
        lambda tx, player: own_games.last_resumable(tx, player, played=True),
        own_games.last_resumable,
    ):
        if (game := find(tx, player)) and not game.ended and not _is_stale(game, today):
            return game
    return None


def continued(tx: Tx, player: Player, today: str | None) -> StoredGame | Request | None:
    """What the bare address leads to: the current game, or what follows from the last one's mode.

    On a new day that comes before an earlier game, since nearly everyone has left their first one unfinished.
    """
    current, last = current_game(tx, player, today), own_games.last_opened(tx, player)
    today = today or utc_day(tx.now)
    if last is None or (current and current.key == last.key):
        return current
    if current and current.begun_at is not None and last.tomb.day == today:
        return current
    return MODES[last.mode].follow_up(tx, today) or current


class GameEnd(Strict):
    intent: Annotated[EndIntent, AnyCase] | None = Field(None, alias="as")


def end(tx: Tx, game_id: str, player: Player, intent: EndIntent | None = None) -> Game:
    """Ends a game at a player's request."""
    store.lock(tx, id_in(game_id))
    game = existing_game(tx, game_id)
    if ended := MODES[game.mode].end(tx, game, player, intent):
        return describe(tx, ended, player)
    game = own_game(tx, game_id, player)
    if intent not in (None, "resign"):
        raise WrongMoment("as: this game is no invitation, so you can only resign.", code="wrong_ending")
    if not game.ended and (seat := game.seat_of(player)):
        game = store.give_up(tx, game, seat.number)
    return describe(tx, game, player)


def would_end(tx: Tx, game_id: str, viewer: Player | None, seq: int, placement: Place) -> bool:
    game = visible_game(tx, game_id, viewer)
    if game.ended:
        raise WrongMoment("The game is over.", code="game_over")
    if seq != game.seq:
        raise WrongMoment(f"The game is at seq {game.seq}.", code="stale")
    return placement_ends(current(game), placement)


def _request_in(body: dict[str, Any]) -> Request:
    """Refuses a missing field, or one that belongs to another mode. Unknown fields are ignored."""
    mode, models = body["mode"], {name: mode.request for name, mode in MODES.items() if mode.request}
    if not isinstance(mode, str) or mode not in models:
        raise ValueError(f"mode: it must be one of {', '.join(models)}")
    for name, field in models[mode].model_fields.items():
        if field.is_required() and name not in body:
            raise ValueError(f"{name}: the {mode} mode needs it")
    for name in body:
        takers = [other for other, model in models.items() if name in model.model_fields]
        if takers and mode not in takers:
            raise ValueError(f"{name}: only the {' or '.join(takers)} mode takes it")
    try:
        return cast(Request, models[mode].model_validate(body))
    except ValidationError as invalid:
        raise ValueError(cause_of(invalid.errors())) from None


class NewGame(RootModel[Request]):
    """The body of POST /api/games: one model for each mode, told apart by `mode`."""

    @model_validator(mode="before")
    @classmethod
    def _read(cls, body: Any) -> Any:
        """A null counts as a field left out, and `mode` may be in any case."""
        if not isinstance(body, dict):
            return body
        given = {name: value for name, value in body.items() if value is not None}
        return _request_in(given | {"mode": plain_word(body.get("mode"))})
