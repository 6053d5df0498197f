"""The daily, with one ranked try at the day's tomb, and the archive, where a past day's is unranked."""

from datetime import date
from typing import Literal

from ...common import days
from ...common.records import Player, Series, StoredGame, Tomb
from ...common.refusals import Forbidden, Invalid, Refusal, WrongMoment
from ...core.games import store as games
from ...core.games.codec import unpack_position
from ...core.mode import Chart, GameBody, Leaderboards, Mode, NewTomb, Opening, Request
from ...core.values import AnySeries, Day
from ...db.database import Tx
from ...rules.rulesets.chamber import Chamber
from ...rules.start import chamber_game
from . import store


class DayRequest(Request):
    date: Day
    series: AnySeries | None = None


class DailyRequest(DayRequest):
    mode: Literal["daily"]


def _tomb_of(tx: Tx, request: DayRequest, seed: bytes) -> Tomb | NewTomb:
    """A day's tomb, or a new one. Its seed is drawn at its first game, so it can't be worked out ahead."""
    day = request.date
    stored = store.tomb_of_day(tx, day, store.chosen_series(tx, day, request.series))
    weekday = date.fromisoformat(day).isoweekday()
    return stored or NewTomb(chamber_game(seed, weekday), day, "short", mode=Daily.name)


def _todays(tx: Tx, today: str) -> Request | None:
    return DailyRequest(mode="daily", date=today) if days.is_open(today, tx.now) else None


class Daily(Mode[DailyRequest]):
    name = "daily"
    request = DailyRequest
    ranked = one_try = has_result_to_paste = True
    shows_standings = False

    def start(self, tx: Tx, player: Player, request: DailyRequest, seed: bytes) -> Opening | StoredGame:
        if not days.is_open(request.date, tx.now):
            raise Invalid(f"date: it is not {request.date} anywhere on Earth. Check this device's clock.")
        tomb = _tomb_of(tx, request, seed)
        own = games.latest_in(tx, tomb, player, self.name) if isinstance(tomb, Tomb) else None
        # Once the day has closed everyone can see its tiles, so the ranked try ends with it.
        return own or Opening(tomb, ends_at=days.closing_time(request.date))

    def leaderboards(self, tomb: Tomb) -> Leaderboards:
        day, series = tomb.day, tomb.series
        assert day and series
        level = unpack_position(tomb.start).level
        bests = store.chamber_leaderboard(level) if tomb.ruleset == Chamber.name else days.all_days(series)
        return Leaderboards(days.day_leaderboard(day, series), days.week_of(day, series), bests)

    def named_leaderboards(self, tx: Tx, day: str | None, series: Series | None) -> dict[Series | None, str]:
        if day is None:
            raise Invalid("date: the daily leaderboard needs it")
        shown = store.narrowed(store.series_of_day(tx, day), series)
        return {each: days.day_leaderboard(day, each) for each in shown}

    def chart(self, tomb: Tomb) -> Chart:
        return "daily" if tomb.series == "short" else "classic"

    def hidden(self, tx: Tx, tomb: Tomb, viewer: Player | None) -> Refusal | None:
        if tomb.day and self._would_spoil(tx, tomb, viewer):
            detail = "Finish that day's tomb first: this game would show you its tiles."
            return Forbidden(detail, code="daily_hidden", date=tomb.day, series=str(tomb.series))
        return None

    def challenge_block(self, tx: Tx, game: StoredGame, viewer: Player | None) -> Refusal | None:
        if self._would_spoil(tx, game.tomb, viewer):
            return WrongMoment("Finish your own daily game of that day first.", code="daily_unfinished")
        return None

    def follow_up(self, tx: Tx, today: str) -> Request | None:
        return _todays(tx, today)

    def again(self, game: StoredGame, challenged: StoredGame | None) -> GameBody | None:
        return None

    def _would_spoil(self, tx: Tx, tomb: Tomb, viewer: Player | None) -> bool:
        if not (tomb.day and days.is_open(tomb.day, tx.now)):
            return False
        own = games.latest_in(tx, tomb, viewer, self.name) if viewer else None
        return own is None or own.ended is None


class ArchiveRequest(DayRequest):
    mode: Literal["archive"]


class Archive(Mode[ArchiveRequest]):
    name = "archive"
    request = ArchiveRequest

    def start(self, tx: Tx, player: Player, request: ArchiveRequest, seed: bytes) -> Opening | StoredGame:
        if tx.now < days.closing_time(request.date):
            raise Invalid(f"date: {request.date} is not over everywhere yet.")
        tomb = _tomb_of(tx, request, seed)
        own = games.latest_in(tx, tomb, player, self.name) if isinstance(tomb, Tomb) else None
        return own if own and not own.ended else Opening(tomb)

    def follow_up(self, tx: Tx, today: str) -> Request | None:
        return _todays(tx, today)

    def again(self, game: StoredGame, challenged: StoredGame | None) -> GameBody | None:
        return {"mode": self.name, "date": game.tomb.day, "series": game.tomb.series}
