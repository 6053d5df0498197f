"""What puzzles add to the core."""

from ...core.feature import Feature
from ...core.games.messages import Game, OwnGame
from ...core.tables import CASCADE, Table
from ...core.waiting import Kind, Urgency
from . import messages, routes, store, views
from .mode import Puzzle

FEATURE = Feature(
    routers=[routes.router, routes.page_router],
    modes=[Puzzle()],
    tables=[Table("puzzle_progress", store.forget_progress, CASCADE)],
    previews={"p": views.preview},
    added_fields={Game: messages.PuzzleOfGame, OwnGame: messages.PuzzleOfRow},
    game_fields=views.game_fields,
    row_fields=views.row_fields,
    game_preview=views.game_preview,
    waiting_kinds=[Kind("puzzles", messages.WaitingPuzzles, Urgency.DAILY)],
    waiting=views.waiting,
)
