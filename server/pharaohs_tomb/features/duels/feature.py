"""What duels add to the core."""

from ...core.feature import Feature
from ...core.games.messages import Game, OwnGame
from ...core.players.messages import Occupant
from ...core.tables import Table
from ...core.waiting import Kind, Urgency
from ..chat.posts import morning_lines
from ..circles import membership
from . import bots, invitations, messages, posts, routes, store, views
from .mode import Duel

membership.on_bar.append(store.end_invitations)

morning_lines.append(posts.morning_lines)

FEATURE = Feature(
    routers=[routes.router],
    modes=[Duel()],
    tables=[Table("duels", store.merge, store.decline_all)],
    services=[bots.DuelBots],
    visits={"join": invitations.accept_on_arrival},
    added_fields={Game: messages.DuelOfGame, OwnGame: messages.DuelOfRow, Occupant: messages.DuelsHeld},
    game_fields=views.game_fields,
    row_fields=views.row_fields,
    game_preview=views.game_preview,
    before_deleting_games=store.notify_invited,
    waiting_kinds=[
        Kind(name, messages.WaitingDuel, Urgency.AWAITED) for name in ("turn", "call_out", "rematch")
    ],
    waiting=views.open_duels,
    belongings=lambda tx, player: messages.DuelsHeld(duels=store.count_unbegun(tx, player)),
)
