"""Connecting a circle to a chat, and listing and removing connections, for the `announce` command."""

from dataclasses import replace
from urllib.parse import urlsplit

from ...common.ids import id_in
from ...common.refusals import Failed, Invalid, NotFound
from ...db.database import Database, Tx
from ...web.addresses import is_loopback
from ..circles import store as circles
from ..circles.store import Circle
from . import delivery, posts, schedule, store
from .delivery import Failure
from .store import Chat, Destination


def _circle(tx: Tx, typed: str) -> Circle:
    """Finds a circle by its id or link, including a link that has been replaced."""
    circle = circles.with_id(tx, id_in(typed))
    if circle is None:
        raise NotFound("There is no such circle. Give its link or its id.")
    return circle


def connect(database: Database, circle_id: str, address: str, **given: str) -> tuple[Circle, Destination]:
    """Greets the chat, and stores the connection only if that worked. A setting not given is kept."""
    circle = database.transact(lambda tx: _circle(tx, circle_id), write=False)
    service = delivery.service_name(address)
    if isinstance(service, Failure):
        raise Invalid(f"Nothing was connected: {service.cause}.")
    site = database.transact(posts.site_address, write=False)
    if is_loopback(urlsplit(site).hostname or ""):
        raise Invalid(
            f"Nothing was connected: its links would lead to {site}, which only this machine can open. "
            "Start the server with --public-url, then try again."
        )
    known = (chat.to for chat in database.transact(lambda tx: store.of(tx, circle), write=False))
    usual = Destination(address, service, morning="09:00", timezone="UTC", language="en")
    to = replace(next((each for each in known if each.address == address), usual), **given)
    greeting = database.transact(lambda tx: posts.greeting(tx, circle, to), write=False)
    if failure := delivery.send(address, greeting):
        raise Failed(f"Nothing was connected, since the greeting to {service} failed: {failure.cause}.")

    def store_it(tx: Tx) -> None:
        if new := store.connect(tx, _circle(tx, circle_id), to):
            schedule.pass_over_the_past(tx, new)

    database.transact(store_it, write=True)
    return circle, to


def listed(tx: Tx, circle_id: str | None) -> list[tuple[Chat, Circle]]:
    """One circle's chats, or every circle's."""
    found = store.of(tx, _circle(tx, circle_id)) if circle_id else store.every(tx)
    return [(chat, circle) for chat in found if (circle := circles.with_key(tx, chat.circle))]


def remove(tx: Tx, circle_id: str, which: str | None) -> list[Chat]:
    """Disconnects one of a circle's chats, by its address or number, or all of them if `which` is None."""
    found = store.of(tx, _circle(tx, circle_id))
    meant = [chat for chat in found if which in (None, chat.to.address, str(chat.key))]
    if not meant:
        raise NotFound(f"That circle posts to no {'such ' if found else ''}chat.")
    for chat in meant:
        store.remove(tx, chat)
    return meant
