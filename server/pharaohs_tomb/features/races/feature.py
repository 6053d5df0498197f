"""What races add to the core."""

from ...core.feature import Feature
from ...core.games.messages import Game
from ...core.players.messages import Occupant
from ...core.tables import CASCADE, Table, Unused, reassign
from ...core.visits import Visit
from ...core.waiting import Kind, Urgency
from ..chat import schedule
from ..circles import pages
from ..circles.messages import CirclePage
from ..push import events
from . import bots, lobby, messages, posts, routes, store, views, waiting
from .mode import Race
from .rooms import RaceRooms

_OLD_LOBBY = Unused("created_at < ? AND starts_at IS NULL", days=7)

pages.page_fields.append(views.circle_fields)
schedule.sources.insert(0, posts.due)  # a lobby can't wait
events.sources.append(posts.notifications)

FEATURE = Feature(
    routers=[routes.router, routes.page_router],
    modes=[Race()],
    tables=[
        Table("races", reassign("races", "host"), store.pass_on_hosting, _OLD_LOBBY),
        Table("race_bans", reassign("race_bans", one_for_each="first_round"), CASCADE),
        Table("race_leavers", reassign("race_leavers", one_for_each="race"), CASCADE),
        Table("race_gaps"),
        Table("racers", store.merge_racers, store.notify_races_of, keeps=("player", "game")),
    ],
    services=[RaceRooms, bots.RaceBots],
    previews={"r": views.preview},
    visits={"race": lobby.join_on_arrival},
    added_fields={
        Game: messages.RaceOfGame,
        Visit: messages.RaceVisited,
        CirclePage: messages.RacesOfCircle,
        Occupant: messages.RacesHeld,
    },
    game_fields=views.game_fields,
    before_deleting_games=store.leave_gaps,
    waiting_kinds=[
        Kind("race", messages.WaitingRace, Urgency.NOW),
        Kind("race_result", messages.WaitingRaceResult, Urgency.NEWS),
    ],
    waiting=waiting.items,
    mark_seen=lambda tx, player, day, ids: store.mark_seen(tx, [player.key], ids),
    belongings=lambda tx, player: messages.RacesHeld(races=store.count_of(tx, player)),
    names_around=store.names_around,
    renamed=store.notify_races_of,
    once_named=store.once_named,
    forget_old_names=store.forget_old_names,
    house_bots=bots.house_bots,
    heartbeat=store.clear_for_dead_servers,
)
