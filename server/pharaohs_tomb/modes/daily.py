"""A classic game on the day's seed, with one ranked try for each player."""

from ..common import days
from ..common.records import StoredGame, Tomb
from ..common.refusals import Forbidden, Invalid, Refusal, WrongMoment
from ..rules.game import new_game
from ..rules.position import Position
from .mode import Lookup, Mode, NewTomb, Offers, Opening
from .values import Day, Strict


class DayFields(Strict):
    date: Day


def tomb_of(day: str, seed: bytes, lookup: Lookup) -> Tomb | NewTomb:
    """The seed is drawn when the day is first played, so there is nothing to work out ahead."""
    return lookup.tomb_of_day(day) or NewTomb(new_game(seed), day=day, mode=Daily.name)


class Daily(Mode):
    name = "daily"
    Fields = DayFields
    ranked = one_try = in_first_lists = charted = True

    def start(self, fields: DayFields, seed: bytes, lookup: Lookup) -> Opening | StoredGame:
        if not days.is_open(fields.date, lookup.now):
            raise Invalid(f"date: it is not {fields.date} anywhere on Earth. Check this device's clock.")
        tomb = tomb_of(fields.date, seed, lookup)
        own = lookup.own_game(tomb, self.name) if isinstance(tomb, Tomb) else None
        # Once the day has closed everyone can see its tiles, so the ranked try ends with it.
        return own or Opening(tomb, ends_at=days.closing_time(fields.date))

    def leaderboard(self, tomb: Tomb) -> str | None:
        return tomb.day

    def hidden(self, tomb: Tomb, lookup: Lookup) -> Refusal | None:
        if tomb.day and self._would_spoil(tomb, lookup):
            detail = "Finish that day's tomb first: this game would show you its tiles."
            return Forbidden(detail, code="daily_hidden", date=tomb.day)
        return None

    def challenge_block(self, tomb: Tomb, lookup: Lookup) -> Refusal | None:
        if self._would_spoil(tomb, lookup):
            return WrongMoment("Finish your own daily game of that day first.", code="daily_unfinished")
        return None

    def offers(self, game: StoredGame, start: Position, rival: StoredGame | None) -> Offers:
        return super().offers(game, start, rival) | {"again": None, "result": True, "standings": False}

    def _would_spoil(self, tomb: Tomb, lookup: Lookup) -> bool:
        if not (tomb.day and days.is_open(tomb.day, lookup.now)):
            return False
        own = lookup.own_game(tomb, self.name)
        return own is None or own.ended is None
