"""The hooks through which a feature adds to the core, which knows none of them by name."""

from __future__ import annotations

from collections.abc import Callable, Coroutine, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from pydantic import ConfigDict, with_config

if TYPE_CHECKING:
    from fastapi import APIRouter

    from ..common.records import Player, StoredGame
    from ..common.words import Words
    from ..db.database import Tx
    from .games.live_game import LiveGame
    from .mode import Mode
    from .previews.links import Finder, Preview
    from .services import Services
    from .tables import Table
    from .visits import Arrival
    from .waiting import Kind

Fields = Mapping[str, object]
"""A feature's own TypedDict, as the core sees it."""

extensible = with_config(ConfigDict(extra="allow"))
"""Marks an answer that features add fields to."""


class Service:
    """What a feature keeps for as long as a server runs. Its methods are called on the event loop."""

    def __init__(self, services: Services) -> None:
        self._database = services.database

    def chores(self) -> Iterable[Coroutine[Any, Any, None]]:
        """Work that runs until the server stops."""
        return ()

    def game_started(self, game: StoredGame) -> None:
        """This server has stored a new game."""

    def game_moved(self, live: LiveGame) -> None:
        """This server has stored an action, which may have ended its game."""

    def hear(self, ids: Iterable[str]) -> None:
        """A write has called `tx.notify` with these ids: here, or on any server for those followed here."""

    def followed(self) -> Iterable[str]:
        """The ids to hear of again when changes may have been missed."""
        return ()

    def site_fields(self) -> Fields:
        """For GET /api/site."""
        return {}

    async def close(self) -> None:
        """The server is stopping."""


def _nothing(*_: object) -> Any:
    return {}


@dataclass(frozen=True, kw_only=True)
class Feature:
    routers: Sequence[APIRouter] = ()
    modes: Sequence[Mode[Any]] = ()
    tables: Sequence[Table] = ()
    services: Sequence[type[Service]] = ()
    previews: Mapping[str, Finder] = field(default_factory=dict)
    """By the letter that begins a page's address."""
    visits: Mapping[str, Callable[[Arrival, str], Fields]] = field(default_factory=dict)
    """By the field of POST /api/visits that holds an id."""
    added_fields: Mapping[type, type] = field(default_factory=dict)
    """For each extensible answer, the TypedDict of the fields that the hooks add to it."""

    game_fields: Callable[[Tx, StoredGame], Fields] = _nothing
    row_fields: Callable[[Tx, StoredGame, Player], Fields] = _nothing
    """For a row in a list of that player's games."""
    game_preview: Callable[[StoredGame, Words, Preview], Preview | None] = _nothing
    """Changes the usual preview of a game."""
    before_deleting_games: Callable[[Tx, Sequence[int]], None] = _nothing

    waiting_kinds: Sequence[Kind] = ()
    waiting: Callable[[Tx, Player | None, str], Iterable[Fields]] = _nothing
    """Gets the visitor's own date. It must not read their finished games."""
    mark_seen: Callable[[Tx, Player, str, Sequence[str]], None] = _nothing
    """Gets the player's own date, and the ids of the items that they have seen."""

    before_merging: Callable[[Tx, Player, Player], None] = _nothing
    """Gets the player who is kept, then the one who is absorbed, before any table's rule."""
    before_deleting: Callable[[Tx, Player], None] = _nothing
    """Runs as a deletion begins. The tables' rules run at its end."""
    belongings: Callable[[Tx, Player], Fields] = _nothing
    """Counts what a player has, for the question of whether to merge them."""
    names_around: Callable[[Tx, Player], Iterable[str]] = _nothing
    """The names of others that this player should not be confused with."""
    renamed: Callable[[Tx, Player], None] = _nothing
    once_named: Callable[[Tx, str], Iterable[Player]] = _nothing
    """The players who are still shown somewhere under a name that is no longer theirs."""
    forget_old_names: Callable[[Tx, Player], None] = _nothing
    house_bots: Callable[[Tx], Iterable[int]] = _nothing
    """The keys of the players whom the server plays, where their seats don't say so."""
    is_part_of_site: Callable[[Tx, Player], bool] = _nothing
    """Whether the host may neither rename nor delete this player."""

    heartbeat: Callable[[Tx, str], None] = _nothing
    """Gets this server's name: as it starts, and every few seconds if it shares its database."""


FEATURES: list[Feature] = []
"""Filled by `features.install`."""


def merged(parts: Iterable[Fields]) -> dict[str, Any]:
    return {name: value for part in parts for name, value in part.items()}
