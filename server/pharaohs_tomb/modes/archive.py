"""A day's tomb after that day has closed: the same tiles, unranked."""

from ..common import days
from ..common.records import StoredGame, Tomb
from ..common.refusals import Invalid
from ..rules.position import Position
from .daily import DayFields, tomb_of
from .mode import Lookup, Mode, Offers, Opening


class Archive(Mode):
    name = "archive"
    Fields = DayFields

    def start(self, fields: DayFields, seed: bytes, lookup: Lookup) -> Opening | StoredGame:
        if lookup.now < days.closing_time(fields.date):
            raise Invalid(f"date: {fields.date} is not over everywhere yet.")
        tomb = tomb_of(fields.date, seed, lookup)
        own = lookup.own_game(tomb, self.name) if isinstance(tomb, Tomb) else None
        return own if own and not own.ended else Opening(tomb)

    def offers(self, game: StoredGame, start: Position, rival: StoredGame | None) -> Offers:
        return super().offers(game, start, rival) | {"again": {"mode": self.name, "date": game.tomb.day}}
