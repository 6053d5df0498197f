"""A stored game as its answer."""

from ..common.records import Player, StoredGame
from ..modes import MODES
from ..protocol import games as protocol
from ..rules.game import Game, ended
from ..rules.view import state_of
from ..store import games, races
from ..store.codec import game_at, unpack_position
from ..store.database import Tx
from .access import StoreLookup, visible_game


def current(stored: StoredGame) -> Game:
    game = game_at(stored.tomb, stored.state)
    return ended(game) if stored.ended else game


def to_beat(game: StoredGame, rival: StoredGame | None) -> protocol.ToBeat | None:
    if rival:
        return {"score": rival.score, "name": rival.player.name, "game": rival.id}
    return None if game.rival_score is None else {"score": game.rival_score, "name": None, "game": None}


def describe(tx: Tx, game: StoredGame, viewer: Player | None) -> protocol.Game:
    mode, tomb, lookup = MODES[game.mode], game.tomb, StoreLookup(tx, viewer, game)
    rival = games.with_key(tx, game.rival) if game.rival else None
    block = lookup.challenge_block(tomb)
    attempt = None if block or game.belongs_to(viewer) else lookup.own_game(tomb, "challenge")
    return {
        "id": game.id,
        "mode": game.mode,
        "seq": game.seq,
        "state": state_of(current(game)),
        "player": {"id": game.player.id, "name": game.player.name, "bot": game.player.bot},
        "ended": game.ended,
        "relaxed": tomb.relaxed,
        "date": tomb.day,
        "race": races.id_of(tx, tomb.race) if tomb.race and game.mode == tomb.mode else None,
        "puzzle": tomb.puzzle,
        "starts_at": game.starts_at,
        # A daily's closing time is no clock to play against.
        "ends_at": game.starts_at and game.ends_at,
        "seconds": tomb.seconds,
        "now": tx.now,
        "to_beat": to_beat(game, rival),
        "to_beat_final": rival is None or rival.ended is not None,
        "challenge_block": block.code if block else None,
        "attempt": attempt.id if attempt and not attempt.ended else None,
        "ranked": game.leaderboard is not None,
        "leaderboard": {"mode": tomb.mode, "date": tomb.day} if MODES[tomb.mode].ranked else None,
        "set_aside": game.set_aside,
        "offers": mode.offers(game, unpack_position(tomb.start), rival),
    }


def show(tx: Tx, game_id: str, viewer: Player | None) -> protocol.Game:
    return describe(tx, visible_game(tx, game_id, viewer), viewer)
