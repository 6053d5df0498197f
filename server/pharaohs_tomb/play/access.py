"""Who may see a game, and who may play its seed again."""

from ..store import games, races
from ..store.database import Tx
from ..store.games import StoredGame, Tomb
from ..store.players import Player
from . import days
from .ids import id_in
from .refusals import Forbidden, NotFound, WrongMoment


def existing_game(tx: Tx, game_id: str) -> StoredGame:
    game = games.with_id(tx, id_in(game_id))
    if game is None:
        raise NotFound("There is no such game. It may have been deleted.")
    return game


def owns(player: Player | None, game: StoredGame) -> bool:
    return player is not None and player.key == game.player.key


def visible_game(tx: Tx, game_id: str, viewer: Player | None, now: float) -> StoredGame:
    game = existing_game(tx, game_id)
    if game.tomb.day and not owns(viewer, game) and _would_spoil_daily(tx, game.tomb.day, viewer, now):
        detail = "Finish that day's tomb first: this game would show you its tiles."
        raise Forbidden(detail, code="daily_hidden", date=game.tomb.day)
    return game


def challenge_block(tx: Tx, tomb: Tomb, challenger: Player | None, now: float) -> WrongMoment | None:
    """A challenge shows the coming tiles, so it has to wait while its seed is in ranked play."""
    if tomb.day:
        if _would_spoil_daily(tx, tomb.day, challenger, now):
            return WrongMoment("Finish your own daily game of that day first.", code="daily_unfinished")
    elif tomb.race:
        race = races.with_key(tx, tomb.race)
        if race and race.phase(now) != "finished":
            return WrongMoment("That race has not finished yet.", code="race_unfinished")
    elif games.unfinished_classic_in(tx, tomb):
        return WrongMoment("That classic game is still under way.", code="classic_unfinished")
    return None


def _would_spoil_daily(tx: Tx, day: str, player: Player | None, now: float) -> bool:
    if not days.is_open(day, now):
        return False
    own = games.daily_of(tx, player, day) if player else None
    return own is None or own.ended is None
