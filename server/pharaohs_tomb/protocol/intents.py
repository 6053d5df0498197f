"""What a client sends on a game's socket."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Discriminator, TypeAdapter

from ..modes.values import Cell, Strict
from ..rules.actions import Place, Swap, Warp
from ..rules.events import Placeable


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
