"""What finds add to the core."""

from ...core.feature import Feature
from ...core.games.messages import Game
from . import messages, routes, store

FEATURE = Feature(
    routers=[routes.router, routes.page_router],
    tables=store.TABLES,
    added_fields={Game: messages.FindsOfGame},
    game_fields=lambda tx, game: messages.FindsOfGame(gives_finds=store.gives_finds(tx, game)),
)
