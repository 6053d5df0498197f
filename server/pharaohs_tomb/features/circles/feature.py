"""What circles add to the core."""

from ...core.feature import Feature
from ...core.players.messages import Occupant
from ...core.tables import CASCADE, Table, Unused, none_in, reassign
from ...core.waiting import Kind, Urgency
from . import membership, messages, pages, preview, routes, store, weeks

_EMPTY = Unused(none_in("members", "circle = circles.key AND barred = 0"))

FEATURE = Feature(
    routers=[routes.router, routes.page_router],
    tables=[
        Table("circles", reassign("circles", "maker"), store.pass_on, _EMPTY),
        Table("old_circle_ids"),
        Table("members", store.merge_members, CASCADE, keeps=("player",)),
        Table("circle_weeks", reassign("circle_weeks"), CASCADE, keeps=("player",)),
        Table("circle_digs"),
    ],
    services=[pages.CirclePages],
    previews={"c": preview.of_circle},
    added_fields={Occupant: messages.CirclesHeld},
    waiting_kinds=[
        Kind("chamber", messages.WaitingChamber, Urgency.NEWS),
        Kind("week", messages.WaitingWeek, Urgency.NEWS),
    ],
    waiting=weeks.waiting,
    mark_seen=weeks.mark_seen,
    before_merging=membership.before_merging,
    before_deleting=membership.before_deleting,
    belongings=lambda tx, player: messages.CirclesHeld(circles=store.count_of(tx, player)),
    names_around=store.names_around,
)
