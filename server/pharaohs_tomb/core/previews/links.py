"""A link's preview, which holds only what anyone may see, and a cache of the latest pictures."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from ...common.records import Player
from ...common.words import Words
from ...db.database import Tx
from ...rules.view import state_of
from ..feature import FEATURES
from ..games.store import existing_game
from ..games.view import current
from ..live.workers import JobQueue
from ..mode import MODES
from .pictures import Picture, SealedDoor, Tiles, png_of

TABLE_ROWS = 7


class Preview(NamedTuple):
    id: str
    headline: str
    picture: Picture
    page: tuple[str, str] | None = None
    """The page and id that show a game, where that is not the usual one."""
    description: str = ""
    """Stands under the headline, in place of the line about the game."""


Finder = Callable[[Tx, str, Words, Player | None], Preview]


def of_game(tx: Tx, game_id: str, words: Words, viewer: Player | None) -> Preview:
    game = existing_game(tx, game_id)
    state, strength = state_of(current(game)), game.seats[0].strength
    name = words(f"bots.{strength}") if strength else game.player.name
    # Whoever shared it, the picture is for everyone in the chat.
    door = (
        SealedDoor(words("preview.sealed"))
        if MODES[game.tomb.mode].hidden(tx, game.tomb, None)
        else Tiles(tuple(state["board"]), state["cleared"] / state["goal"])
    )
    lintel = f"{words(f'mode.{game.mode}')} · {words('level', level=game.level)}"
    points = words.number(game.score), words("preview.points", count=game.score)
    headline = words("preview.scored" if game.ended else "preview.has", name=name, count=game.score)
    preview = Preview(game.id, headline, Picture(words("title"), lintel, door, name, *points))
    for feature in FEATURES:
        preview = feature.game_preview(game, words, preview) or preview
    return preview


_KEPT = 32


class Gallery:
    def __init__(self, jobs: JobQueue) -> None:
        self._jobs = jobs
        self._drawn: dict[str, bytes] = {}

    async def png(self, picture: Picture, caller: Hashable) -> bytes:
        name = picture.fingerprint()
        png = self._drawn.pop(name, b"") or await self._jobs.run(caller, png_of, picture)
        self._drawn[name] = png
        if len(self._drawn) > _KEPT:
            del self._drawn[next(iter(self._drawn))]
        return png
