"""Describes a stored game as the API gives it."""

from typing import cast

from ...common.records import Ending, Player, StoredGame, Tomb, Why
from ...db.database import Tx
from ...rules.game import Game, ended
from ...rules.view import state_of
from ..feature import FEATURES, merged
from ..mode import MODES
from ..players.messages import Author
from . import messages, store
from .codec import game_at
from .store import visible_game


def current(stored: StoredGame) -> Game:
    game = game_at(stored.tomb, stored.state)
    return ended(game) if stored.ended else game


def to_beat(game: StoredGame, challenged: StoredGame | None) -> messages.ToBeat | None:
    if challenged:
        return {"score": challenged.score, "name": challenged.player.name, "game": challenged.id}
    return (
        None
        if game.challenged_score is None
        else {"score": game.challenged_score, "name": None, "game": None}
    )


def _why(game: StoredGame, ended: Ending) -> Why:
    """The reason for an ending that stored none."""
    if store.has_several_seats(game) and ended in ("by_player", "time"):
        return "resigned" if ended == "by_player" else "lapsed" if game.winner is None else "claimed"
    if ended == "time" and game.starts_at is None:
        return "day_closed"
    if ended == "failed" and not game_at(game.tomb, game.state).over:
        return "by_player"
    return ended


def ending_of(game: StoredGame) -> messages.GameEnding | None:
    """How a game ended. Every answer, preview and post takes that from here."""
    if game.ended is None:
        return None
    why, by = game.why or _why(game, game.ended), game.ended_by
    if by is None and why in ("resigned", "claimed") and game.winner is not None:
        by = 1 - game.winner
    return {"why": why, "at": game.ended_at or game.played_at, "winner": game.winner, "by": by}


def author(player: Player) -> Author:
    return {"id": player.id, "name": player.name, "bot": player.bot}


def _leaderboard_of(tomb: Tomb) -> messages.LeaderboardName | None:
    if not MODES[tomb.mode].ranked:
        return None
    name: messages.LeaderboardName = {"mode": tomb.mode, "date": tomb.day}
    if tomb.series:
        name["series"] = tomb.series
    return name


def describe(tx: Tx, game: StoredGame, viewer: Player | None) -> messages.Game:
    mode, tomb = MODES[game.mode], game.tomb
    challenged = store.with_key(tx, game.challenged) if game.challenged else None
    block = MODES[tomb.mode].challenge_block(tx, game, viewer)
    played, own = current(game), game.seat_of(viewer)
    seats = [game.seat(number) for number in range(played.ruleset.seats)]
    attempt = store.latest_in(tx, tomb, viewer, "challenge") if viewer and not (block or own) else None
    described: messages.Game = {
        "id": game.id,
        "mode": game.mode,
        "seq": game.seq,
        "state": state_of(played),
        "player": author(game.player),
        "players": [author(taken.player) if taken and taken.player else None for taken in seats],
        "seat": own.number if own else None,
        "winner": game.winner,
        "ended": game.ended,
        "ending": ending_of(game),
        "relaxed": played.relaxed,
        "starts_at": game.starts_at,
        # A deadline with no start is no clock to play against.
        "ends_at": game.starts_at and game.ends_at,
        "seconds": tomb.seconds,
        "now": tx.now,
        "to_beat": to_beat(game, challenged),
        "to_beat_final": challenged is None or challenged.ended is not None,
        "challenge_block": block.code if block else None,
        "attempt": attempt.id if attempt and not attempt.ended else None,
        "ranked": any(seat.leaderboard for seat in game.seats),
        "leaderboard": _leaderboard_of(tomb),
        "set_aside": game.set_aside,
        "offers": {
            "new_game": mode.new_game(game),
            "again": mode.again(game, challenged),
            "result": mode.has_result_to_paste,
            "standings": mode.shows_standings,
            "label": mode.shows_name,
        },
    }
    return cast(messages.Game, merged([described, *(each.game_fields(tx, game) for each in FEATURES)]))


def show(tx: Tx, game_id: str, viewer: Player | None) -> messages.Game:
    return describe(tx, visible_game(tx, game_id, viewer), viewer)
