"""Making a circle, and who is in it."""

from collections.abc import Callable

from ...common.ids import id_in, new_id
from ...common.limits import MOST_CIRCLES, MOST_MEMBERS
from ...common.names import clean_name
from ...common.records import Player
from ...common.refusals import Forbidden, NotFound, WrongMoment
from ...core.players import activity
from ...core.players.messages import Roster, named
from ...db.database import Tx
from . import digs, messages, settling, store
from .store import Circle

MOST_CIRCLES_MERGED = 2 * MOST_CIRCLES


def existing_circle(tx: Tx, circle_id: str, viewer: Player | None) -> Circle:
    """Finds a circle by id or link, and settles its finished weeks.

    A replaced link works only for members.
    """
    circle = store.with_id(tx, id_in(circle_id))
    if circle is None or not circle.members:
        raise NotFound("There is no such circle.")
    if circle.id != id_in(circle_id) and not circle.has(viewer):
        raise NotFound("This circle's link has been replaced. Ask for the new one.", code="link_replaced")
    # Every change of members starts here, and must not reach a week that is over.
    return settling.settle(tx, circle)


def describe(circle: Circle, viewer: Player | None) -> messages.Circle:
    return {
        "id": circle.id,
        "name": circle.name,
        "members": [named(member) for member in circle.members],
        "maker": next((member.id for member in circle.members if member.key == circle.maker), None),
        "you": viewer.id if viewer and circle.has(viewer) else None,
        "barred": circle.bars(viewer),
    }


def show(tx: Tx, circle_id: str, viewer: Player | None) -> messages.Circle:
    return describe(existing_circle(tx, circle_id, viewer), viewer)


def _own_circle(tx: Tx, circle_id: str, maker: Player) -> Circle:
    circle = existing_circle(tx, circle_id, maker)
    if circle.maker != maker.key:
        raise Forbidden("Only the circle's maker can do that.")
    return circle


def _require_room_for_another(tx: Tx, player: Player) -> None:
    if store.count_of(tx, player) >= MOST_CIRCLES:
        raise WrongMoment(
            f"You are in {MOST_CIRCLES} circles already. Leave one first.", code="too_many_circles"
        )


def create(tx: Tx, maker: Player, name: str) -> messages.Circle:
    _require_room_for_another(tx, maker)
    store.add_member(tx, store.add(tx, circle_id := new_id(), clean_name(name), maker), maker)
    return show(tx, circle_id, maker)


def join(tx: Tx, circle_id: str, player: Player) -> messages.Circle:
    circle = existing_circle(tx, circle_id, player)
    if circle.bars(player):
        raise Forbidden("You have been removed from this circle.", code="barred")
    if not circle.has(player):
        if len(circle.members) >= MOST_MEMBERS:
            raise WrongMoment(f"The circle is full: it has {MOST_MEMBERS} members.", code="circle_full")
        _require_room_for_another(tx, player)
        store.add_member(tx, circle.key, player)
    return show(tx, circle.id, player)


def rename(tx: Tx, circle_id: str, maker: Player, name: str) -> messages.Circle:
    circle = _own_circle(tx, circle_id, maker)
    store.rename(tx, circle, clean_name(name))
    return show(tx, circle.id, maker)


def replace_link(tx: Tx, circle_id: str, maker: Player) -> messages.Circle:
    store.replace_id(tx, _own_circle(tx, circle_id, maker), next_id := new_id())
    return show(tx, next_id, maker)


def roster(tx: Tx, circle_id: str, maker: Player) -> Roster:
    circle = _own_circle(tx, circle_id, maker)
    return activity.roster(tx, circle.members, circle.barred)


on_bar: list[Callable[[Tx, Circle, Player], None]] = []
"""Later features hear here of a member who has just been barred."""


def remove_member(tx: Tx, circle_id: str, caller: Player, player_id: str, bar: bool) -> None:
    """The caller leaves, or removes another as the circle's maker. Only the other can be barred."""
    leaving = id_in(player_id) == caller.id
    circle = existing_circle(tx, circle_id, caller) if leaving else _own_circle(tx, circle_id, caller)
    member = next((member for member in circle.members if member.id == id_in(player_id)), None)
    if member is None:
        raise NotFound("That player is not in this circle.")
    digs.keep_open(tx, circle)
    if leaving:
        store.pass_on(tx, member, circle.key)
    store.remove_member(tx, circle, member, bar=bar and not leaving)
    for hook in on_bar if bar and not leaving else ():
        hook(tx, circle, member)


def lift_bar(tx: Tx, circle_id: str, maker: Player, player_id: str) -> None:
    """Lets a barred player join again. For anyone else it changes nothing."""
    circle = _own_circle(tx, circle_id, maker)
    for player in circle.barred:
        if player.id == id_in(player_id):
            store.remove_member(tx, circle, player, bar=False)


def before_merging(tx: Tx, kept: Player, absorbed: Player) -> None:
    if len(store.keys_of(tx, [kept, absorbed])) > MOST_CIRCLES_MERGED:
        detail = f"Together these players are in more than {MOST_CIRCLES_MERGED} circles. Leave some first."
        raise WrongMoment(detail, code="too_many_circles")
    settling.before_leaving(tx, [kept, absorbed])


def before_deleting(tx: Tx, player: Player) -> None:
    settling.before_leaving(tx, [player])
    store.remove_from_all(tx, player)
