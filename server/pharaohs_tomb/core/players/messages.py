"""Bodies and answers about players and their devices."""

from typing import NotRequired

from typing_extensions import TypedDict

from ...common.records import Player as StoredPlayer
from ...common.records import Series
from ..feature import extensible
from ..values import Strict


class NewPlayer(Strict):
    language: str | None = None
    name: str | None = None
    bot: bool = False


class NewName(Strict):
    name: str


class OwnName(NewName):
    unless_taken: bool = False


class Code(Strict):
    code: str


class NewDevice(Code):
    join: bool = True


class Player(TypedDict):
    id: str
    name: str


class Author(Player):
    bot: bool


def named(player: StoredPlayer) -> Player:
    return {"id": player.id, "name": player.name}


class SignedUp(Player):
    token: str


class SetAside(TypedDict):
    date: str | None
    series: Series | None
    game: str
    score: int
    kept_game: str
    kept_score: int
    kept_over: bool


class SignedIn(SignedUp):
    set_aside: list[SetAside]


class Session(TypedDict):
    player: Player | None
    in_hand: NotRequired[str | None]
    deleted: NotRequired[bool]


class DeviceCode(TypedDict):
    code: str
    expires_at: float
    seconds: int


class RecoveryCode(TypedDict):
    code: str


class Device(TypedDict):
    id: str
    label: str | None
    created_at: float | None
    seen_at: float | None
    current: bool


class Devices(TypedDict):
    devices: list[Device]
    recovery: bool
    code_expires_at: float | None
    regular: bool


@extensible
class Occupant(Player):
    named: bool
    games: int
    devices: int
    recovery: bool


class Merged(TypedDict):
    name: str
    set_aside: list[SetAside]


class SignInPreview(TypedDict):
    player: Player
    current: Occupant | None
    merged: Merged | None


class RosterEntry(Player):
    played_at: float | None


class Roster(TypedDict):
    players: list[RosterEntry]
    barred: list[RosterEntry]
