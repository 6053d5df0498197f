"""One player's days: today, their calendar, and their streaks, which run across both series."""

from collections.abc import Iterator
from typing import Literal

from ...common import days
from ...common.limits import SHORT_DAILY_MOVES
from ...common.names import is_made_up
from ...common.records import Player, Series, StoredGame
from ...common.words import Words
from ...core.games import leaderboards
from ...core.games import store as games
from ...core.previews.links import Preview
from ...db.database import Tx
from . import bots, store
from .messages import Calendar, DayOfGame, DayOfRow, Today, WaitingTomb
from .store import series_on


def one_try(tx: Tx, player: Player, day: str, series: Series) -> StoredGame | None:
    """A player's ranked game of that day, if they have opened it."""
    tomb = store.tomb_of_day(tx, day, series)
    return games.latest_in(tx, tomb, player, tomb.mode) if tomb else None


def progress_of(game: StoredGame | None) -> Literal["new", "playing", "finished"]:
    return "finished" if game and game.ended else "playing" if game and game.begun_at else "new"


def today(tx: Tx, player: Player | None, day: str, asked: Series | None) -> Today:
    series = store.chosen_series(tx, day, asked)
    leaderboard = days.day_leaderboard(day, series)
    game = one_try(tx, player, day, series) if player else None
    streak, best_streak = store.streaks(tx, player, day)
    return {
        "played": leaderboards.count(tx, leaderboard),
        "game": game.id if game else None,
        "progress": progress_of(game),
        "place": leaderboards.rank(tx, leaderboard, player) if player else None,
        "streak": streak,
        "best_streak": best_streak,
        "named": player is not None and not is_made_up(player.name),
    }


def calendar(tx: Tx, player: Player | None, day: str, month: str | None, series: Series | None) -> Calendar:
    """A player's month of dailies. Each day shows the ranked try, or else their best other game."""
    streak, best_streak = store.streaks(tx, player, day)
    played = store.games_in_month(tx, player, month or day[:7]) if player else []
    shown = {game["date"]: game for game in reversed(played) if series in (None, game["series"])}
    return {
        "days": [shown[date] for date in sorted(shown)],
        "open": days.open_days(tx.now),
        "streak": streak,
        "best_streak": best_streak,
    }


def waiting(tx: Tx, player: Player | None, day: str) -> Iterator[WaitingTomb]:
    game = one_try(tx, player, day, series_on(tx, day)) if player else None
    yield {
        "kind": "tomb",
        "id": game.id if game else None,
        "progress": progress_of(game),
        "score": game.score if game else 0,
    }


def _counts_instead(tx: Tx, game: StoredGame) -> str | None:
    """For a daily that merging has turned into a challenge, the id of the daily that counts.

    Such a challenge is the only kind that challenges no game.
    """
    if game.mode != "challenge" or game.challenged or game.challenged_score is not None:
        return None
    counted = games.latest_in(tx, game.tomb, game.player, game.tomb.mode)
    return counted.id if counted else None


def row_fields(tx: Tx, game: StoredGame, player: Player | None = None) -> DayOfRow:
    return {"date": game.tomb.day, "series": game.tomb.series}


def game_fields(tx: Tx, game: StoredGame) -> DayOfGame:
    return {
        **row_fields(tx, game),
        "bots": bots.results(tx, game.tomb),
        "counts_instead": _counts_instead(tx, game),
        "personal_best": store.is_personal_best(tx, game),
    }


def game_preview(game: StoredGame, words: Words, usual: Preview) -> Preview | None:
    if not game.tomb.day or game.tomb.series != "short":
        return None
    lintel = f"{words(f'mode.{game.mode}')} · {words.day(game.tomb.day)}"
    about = words("today.about.short", count=SHORT_DAILY_MOVES)
    return usual._replace(picture=usual.picture._replace(lintel=lintel), description=about)
