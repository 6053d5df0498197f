"""What a page needs before it can be played, in one transaction."""

from typing import Protocol, Self, cast

from pydantic import ConfigDict, model_validator
from typing_extensions import TypedDict

from ..common.records import Player, StoredGame
from ..db.database import Tx
from .feature import FEATURES, Fields, extensible
from .games import lifecycle, view
from .games.lifecycle import NewGame
from .games.messages import Game
from .modes import ClassicRequest
from .players import devices, messages
from .players.devices import Device
from .players.messages import Session, named
from .values import Day, Strict


class NewVisit(Strict):
    model_config = ConfigDict(extra="allow")

    language: str | None = None
    game: NewGame | None = None
    date: Day | None = None

    @model_validator(mode="after")
    def _has_one_purpose(self) -> Self:
        purposes = ["game", *(name for feature in reversed(FEATURES) for name in feature.visits)]
        given = [name for name in purposes if getattr(self, name, None) is not None]
        if len(given) > 1:
            raise ValueError(f"give only one of {', '.join(purposes[:-1])} and {purposes[-1]}")
        if given and not self.game and not isinstance(getattr(self, given[0]), str):
            raise ValueError(f"{given[0]}: it must be an id or a link")
        return self


@extensible
class Visit(TypedDict):
    player: messages.Player | None
    game: Game | None


class Allowance(Protocol):
    """The rate limits on a new player and a new game, which a returning visitor does not spend."""

    def new_player(self) -> None: ...

    def new_seed(self, player: Player) -> bytes: ...


class Arrival:
    """A visitor, who becomes a player only once something needs one."""

    def __init__(
        self, tx: Tx, device: Device | None, visit: NewVisit, label: str | None, allowance: Allowance
    ) -> None:
        self.tx, self.device = tx, device
        self._language, self._label, self._allowance = visit.language, label, allowance

    def player(self) -> Player:
        if self.device is None:
            self._allowance.new_player()
            self.device = devices.sign_up(self.tx, None, False, self._language, self._label)
        return self.device.player

    def new_seed(self) -> bytes:
        return self._allowance.new_seed(self.player())


def session(tx: Tx, player: Player | None, tokens: list[str]) -> Session:
    """`deleted` is true from the moment that a deletion begins, and false for a token that was removed."""
    deleted = devices.were_deleted(tx, tokens)
    if player is None:
        return {"player": None, "deleted": deleted}
    current = lifecycle.current_game(tx, player)
    answer: Session = {"player": named(player), "in_hand": current.id if current else None}
    return {**answer, "deleted": True} if deleted else answer


def _wanted(arrival: Arrival, visit: NewVisit) -> Fields:
    for feature in FEATURES:
        for name, answer in feature.visits.items():
            if (thing_id := getattr(visit, name, None)) is not None:
                return answer(arrival, thing_id)
    tx, returning, player = arrival.tx, arrival.device is not None, arrival.player()
    wanted = visit.game.root if visit.game else returning and lifecycle.continued(tx, player, visit.date)
    if isinstance(wanted, StoredGame):
        return {"game": view.describe(tx, wanted, player)}
    request = wanted or ClassicRequest(mode="classic")
    return {"game": lifecycle.start(tx, player, request, arrival.new_seed())[0]}


def arrive(
    tx: Tx, device: Device | None, visit: NewVisit, label: str | None, allowance: Allowance
) -> tuple[Visit, Device | None]:
    """Gives a page its player and whatever it came for. Also returns the device, which may be new."""
    arrival = Arrival(tx, device, visit, label, allowance)
    shapes = [Visit, *(each.added_fields[Visit] for each in FEATURES if Visit in each.added_fields)]
    answer = {name: None for shape in shapes for name in shape.__annotations__} | {**_wanted(arrival, visit)}
    answer["player"] = named(arrival.device.player) if arrival.device else None
    return cast(Visit, answer), arrival.device
