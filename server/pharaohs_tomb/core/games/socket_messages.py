"""What each side says on a game's socket, and the server says again in a replay."""

from collections.abc import Callable, Mapping
from typing import Annotated, Literal, NotRequired

import msgspec
from pydantic import Discriminator, TypeAdapter
from typing_extensions import TypedDict

from ...common.refusals import Refusal
from ...rules.actions import Event, Place, Placeable, Swap, Warp
from ...rules.game import Game
from ...rules.view import State, Status, state_of, status_of
from ..values import Cell, Strict


class SwapIntent(Strict):
    type: Literal["swap"]
    seq: int
    a: Cell
    b: Cell

    def action(self) -> Swap:
        return Swap(self.a, self.b)


class PlaceIntent(Strict):
    type: Literal["place"]
    seq: int
    bonus: Placeable
    at: Cell

    def action(self) -> Place:
        return Place(self.bonus, self.at)


class WarpIntent(Strict):
    type: Literal["warp"]
    seq: int

    def action(self) -> Warp:
        return Warp()


Intent = SwapIntent | PlaceIntent | WarpIntent
_adapter: TypeAdapter[Intent] = TypeAdapter(Annotated[Intent, Discriminator("type")])
parse_intent: Callable[[str], Intent] = _adapter.validator.validate_json


Role = Literal["player", "spectator"]


class Snapshot(TypedDict):
    type: Literal["snapshot"]
    seq: int
    role: Role
    seat: int | None
    state: State
    watchers: int


class Diff(TypedDict):
    type: Literal["diff"]
    seq: int
    events: list[Event]
    status: Status


class Replay(TypedDict):
    start: State
    diffs: list[Diff]
    next: int | None


class Rejected(TypedDict):
    type: Literal["rejected"]
    seq: int
    code: str
    message: str


class Watchers(TypedDict):
    type: Literal["watchers"]
    count: int


class Presence(TypedDict):
    type: Literal["presence"]
    playing: bool
    seats: NotRequired[list[bool]]


GameMessage = Snapshot | Diff | Rejected | Watchers | Presence


def encode(message: Mapping[str, object]) -> str:
    return msgspec.json.encode(message).decode()


def diff(seq: int, events: list[Event], game: Game) -> Diff:
    return {"type": "diff", "seq": seq, "events": events, "status": status_of(game)}


def snapshot(seq: int, seat: int | None, game: Game, watchers: int) -> Snapshot:
    role: Role = "spectator" if seat is None else "player"
    return {
        "type": "snapshot",
        "seq": seq,
        "role": role,
        "seat": seat,
        "state": state_of(game),
        "watchers": watchers,
    }


def rejected(seq: int, refusal: Refusal) -> Rejected:
    code = refusal.code or refusal.on_a_socket
    return {"type": "rejected", "seq": seq, "code": code, "message": refusal.detail}
