"""What the sockets on one race are told. Each message is encoded once, however many there are."""

from typing import NamedTuple

import msgspec

from ...common.records import Player
from ...core.games.socket_messages import encode
from ...core.live.outbox import Outbox
from ...rules.board import to_rows
from ...rules.position import Position
from . import messages
from .store import Race
from .views import give_places

PROGRESS_SECONDS = 1


class Reading(NamedTuple):
    """A race as it was read from the database."""

    race: Race
    shown: messages.Race
    barred: set[int]


class Feed:
    def __init__(self) -> None:
        self.visitors: dict[Outbox, Player | None] = {}
        self._told: set[Outbox] = set()
        self._reading: Reading | None = None
        self._seqs: dict[str | None, int] = {}
        self._moves: dict[str | None, tuple[int, Position]] = {}
        self._boards: dict[str, list[str] | None] = {}
        self._is_behind = False
        self._next_progress = 0.0

    def forget(self, outbox: Outbox) -> None:
        del self.visitors[outbox]
        self._told.discard(outbox)

    def take_move(self, game_id: str, seq: int, position: Position) -> None:
        """Records a move that this server stored, which spares a database read."""
        self._moves[game_id] = seq, position

    def take_reading(self, reading: Reading) -> None:
        before, self._reading = self._reading, reading
        self._seqs = {racer.game: racer.seq or 0 for racer in reading.race.racers}
        self._apply_moves(reading.shown)
        if (
            before is None
            or before.barred != reading.barred
            or _outline(before.shown) != _outline(reading.shown)
        ):
            self._told.clear()
        elif before.shown["players"] != reading.shown["players"]:
            self._is_behind = True
            if reading.race.phase != "running":
                self._told.clear()

    def tell(self, now: float, progress_seconds: float) -> float | None:
        """Sends what is due, and gives the moment at which more will be."""
        if self._reading is None:
            return None
        race = self._reading.shown
        race["now"] = now
        self._is_behind |= self._apply_moves(race)
        if self._is_behind and now >= self._next_progress:
            self._tell_progress(race)
            self._is_behind, self._next_progress = False, now + progress_seconds
        self._tell_whole(self._reading)
        return self._next_progress if self._is_behind else None

    def _apply_moves(self, race: messages.Race) -> bool:
        """Applies the recorded moves that are newer than the last read. Tells whether there were any."""
        moved = False
        for racer in race["players"]:
            seq, position = self._moves.get(racer["game"], (0, None))
            if position and seq > self._seqs[racer["game"]]:
                racer["score"], racer["level"] = position.score, position.level
                racer["board"] = to_rows(position.board)
                self._seqs[racer["game"]], moved = seq, True
        if moved:
            give_places(race["players"])
        return moved

    def _tell_progress(self, race: messages.Race) -> None:
        rows: list[messages.Progress] = []
        for racer in race["players"]:
            rows.append(
                {"id": racer["id"], "score": racer["score"], "level": racer["level"], "place": racer["place"]}
            )
            if racer["board"] and racer["board"] != self._boards.get(racer["id"]):
                self._boards[racer["id"]] = rows[-1]["board"] = racer["board"]
        message: messages.ProgressMessage = {"type": "progress", "now": race["now"], "players": rows}
        text = encode(message)
        for outbox in self._told:
            outbox.put(text)

    def _tell_whole(self, reading: Reading) -> None:
        waiting = self.visitors.keys() - self._told
        race = msgspec.Raw(encode(reading.shown)) if waiting else None
        for outbox in waiting:
            player = self.visitors[outbox]
            message: messages.RaceMessage = {
                "type": "race",
                "you": player.id if player else None,
                "yours": [
                    racer.shown_id
                    for racer in reading.race.racers
                    if player and racer.player.key == player.key
                ],
                "barred": player is not None and player.key in reading.barred,
                "race": reading.shown,
            }
            outbox.put(encode({**message, "race": race}))
        self._told |= waiting


def _outline(race: messages.Race) -> object:
    """A race without the fields that moves and the clock change, for spotting any other change."""
    racers = [{**racer, "score": 0, "level": 0, "board": None, "place": None} for racer in race["players"]]
    return {**race, "now": 0, "players": racers}
