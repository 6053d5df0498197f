"""What the daily adds to the core."""

from ...core.feature import Feature
from ...core.games.messages import Game, OwnGame
from ...core.tables import CASCADE, Table
from ...core.waiting import Kind, Urgency
from . import bots, messages, routes, store, views
from .mode import Archive, Daily

FEATURE = Feature(
    routers=[routes.router, routes.page_router],
    modes=[Daily(), Archive()],
    tables=[Table("upgrade_day"), Table("daily_bots"), Table("days_played", store.merge_days, CASCADE)],
    services=[bots.DailyBots],
    added_fields={Game: messages.DayOfGame, OwnGame: messages.DayOfRow},
    game_fields=views.game_fields,
    row_fields=views.row_fields,
    game_preview=views.game_preview,
    waiting_kinds=[Kind("tomb", messages.WaitingTomb, Urgency.DAILY)],
    waiting=views.waiting,
    is_part_of_site=bots.is_one,
)
