"""Starting, showing and ending games."""

import time
from typing import Any

from ..rules.actions import IllegalAction, Place
from ..rules.chance import typed_seed
from ..rules.game import Game, InvalidPosition, ended, new_game
from ..rules.turn import placement_ends
from ..rules.view import state_of
from ..store import games, races
from ..store.database import Tx, reading, writing
from ..store.games import StoredGame
from ..store.players import Player
from . import days
from .access import challenge_block, existing_game, owns, visible_game
from .ids import new_id, new_seed
from .refusals import Forbidden, Invalid, WrongMoment


def current(stored: StoredGame, now: float) -> Game:
    game = stored.tomb.game_at(stored.state)
    return ended(game) if stored.why_over(now) else game


def _answer(tx: Tx, game: StoredGame, viewer: Player | None, now: float) -> dict[str, Any]:
    race = races.with_key(tx, game.tomb.race) if game.tomb.race and game.mode == "race" else None
    block = challenge_block(tx, game.tomb, viewer, now)
    return {
        "id": game.id,
        "mode": game.mode,
        "seq": game.seq,
        "state": state_of(current(game, now)),
        "player": {"id": game.player.id, "name": game.player.name, "bot": game.player.bot},
        "ended": game.why_over(now),
        "relaxed": game.tomb.relaxed,
        "date": game.tomb.day,
        "race": race.id if race else None,
        "starts_at": game.starts_at,
        # A daily's closing time is no clock to play against.
        "ends_at": game.starts_at and game.ends_at,
        "now": now,
        "to_beat": _to_beat(tx, game),
        "challenge_block": block.fields["code"] if block else None,
    }


def _to_beat(tx: Tx, game: StoredGame) -> dict[str, Any] | None:
    if game.rival and (rival := games.with_key(tx, game.rival)):
        return {"score": rival.score, "name": rival.player.name, "game": rival.id}
    return None if game.rival_score is None else {"score": game.rival_score, "name": None, "game": None}


@writing
def start(tx: Tx, player: Player, mode: str, seed: str | None, position: dict[str, Any]) -> dict[str, Any]:
    """A classic, relaxed or practice game, in a tomb of its own."""
    try:
        game = new_game(
            new_seed() if seed is None else typed_seed(seed), relaxed=mode == "relaxed", **position
        )
    except InvalidPosition as error:
        raise Invalid(f"position: {error}") from None
    now = time.time()
    return _answer(tx, games.add(tx, new_id(), player, games.add_tomb(tx, game), mode, now), player, now)


@writing
def start_daily(tx: Tx, player: Player, day: str) -> tuple[dict[str, Any], bool]:
    """The player's game of that day, and whether it is new."""
    now = time.time()
    if not days.is_open(day, now):
        raise Invalid(f"date: it is not {day} anywhere on Earth. Check this device's clock.")
    if game := games.daily_of(tx, player, day):
        return _answer(tx, game, player, now), False
    # The seed is drawn when the day is first played, so there is nothing to work out ahead.
    tomb = games.tomb_of_day(tx, day) or games.add_tomb(tx, new_game(new_seed()), day=day)
    # Once the day has closed everyone can see its tiles, so the ranked try ends with it.
    game = games.add(tx, new_id(), player, tomb, "daily", now, ends_at=days.closing_time(day))
    return _answer(tx, game, player, now), True


@writing
def start_challenge(tx: Tx, player: Player, rival_id: str) -> dict[str, Any]:
    now = time.time()
    rival = existing_game(tx, rival_id)
    if block := challenge_block(tx, rival.tomb, player, now):
        raise block
    race = races.with_key(tx, rival.tomb.race) if rival.tomb.race else None
    starts_at, ends_at = (now, now + race.seconds) if race else (None, None)
    game = games.add(
        tx, new_id(), player, rival.tomb, "challenge", now, rival=rival, starts_at=starts_at, ends_at=ends_at
    )
    return _answer(tx, game, player, now)


@reading
def show(tx: Tx, game_id: str, viewer: Player | None) -> dict[str, Any]:
    now = time.time()
    return _answer(tx, visible_game(tx, game_id, viewer, now), viewer, now)


@writing
def end(tx: Tx, game_id: str, player: Player) -> dict[str, Any]:
    now = time.time()
    game = existing_game(tx, game_id)
    if not owns(player, game):
        raise Forbidden("Only its player can end a game.")
    return _answer(tx, game if game.why_over(now) else games.end(tx, game), player, now)


@reading
def would_end(tx: Tx, game_id: str, viewer: Player | None, seq: int, placement: Place) -> bool:
    now = time.time()
    game = visible_game(tx, game_id, viewer, now)
    if game.why_over(now):
        raise WrongMoment("The game is over.", code="game_over")
    if seq != game.seq:
        raise WrongMoment(f"The game is at seq {game.seq}.", code="stale")
    try:
        return placement_ends(current(game, now), placement)
    except IllegalAction as error:
        raise WrongMoment(str(error), code=str(error.code)) from None
