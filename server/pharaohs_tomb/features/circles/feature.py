"""What circles add to the core."""

from ...common.records import Player
from ...core.feature import Feature
from ...core.players.messages import Occupant
from ...core.tables import CASCADE, Table, Unused, none_in, reassign
from ...core.waiting import Kind, Urgency
from ...db.database import Tx
from . import messages, pages, preview, routes, settling, store, weeks

_EMPTY = Unused(none_in("members", "circle = circles.key AND barred = 0"))


def _leave_all(tx: Tx, player: Player) -> None:
    settling.settle_all_of(tx, [player])
    store.remove_from_all(tx, player)


FEATURE = Feature(
    routers=[routes.router, routes.page_router],
    tables=[
        Table("circles", reassign("circles", "maker"), store.pass_on, _EMPTY),
        Table("old_circle_ids"),
        Table("members", store.merge_members, CASCADE, keeps=("player",)),
        Table("circle_weeks", reassign("circle_weeks"), CASCADE, keeps=("player",)),
    ],
    services=[pages.CirclePages],
    previews={"c": preview.of_circle},
    added_fields={Occupant: messages.CirclesHeld},
    waiting_kinds=[Kind("week", messages.WaitingWeek, Urgency.NEWS)],
    waiting=weeks.weeks_won,
    mark_seen=weeks.mark_seen,
    before_merging=lambda tx, kept, absorbed: settling.settle_all_of(tx, [kept, absorbed]),
    before_deleting=_leave_all,
    belongings=lambda tx, player: messages.CirclesHeld(circles=store.count_of(tx, player)),
    names_around=store.names_around,
)
