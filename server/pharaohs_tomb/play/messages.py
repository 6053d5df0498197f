"""What the server says on a game's socket."""

from typing import Any

import orjson

from ..rules.events import Event
from ..rules.game import Game
from ..rules.view import state_of, status_of


def encode(message: dict[str, Any]) -> str:
    return orjson.dumps(message).decode()


def diff(seq: int, events: list[Event], game: Game) -> dict[str, Any]:
    return {"type": "diff", "seq": seq, "events": events, "status": status_of(game)}


def snapshot(seq: int, role: str, game: Game, watchers: int) -> dict[str, Any]:
    return {"type": "snapshot", "seq": seq, "role": role, "state": state_of(game), "watchers": watchers}


class Rejection(Exception):
    """An intent is refused."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code

    def at(self, seq: int) -> dict[str, Any]:
        return {"type": "rejected", "seq": seq, "code": self.code, "message": str(self)}
