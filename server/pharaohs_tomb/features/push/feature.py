"""What notifications add to the core, with their routes."""

from typing import cast

from fastapi import APIRouter, Request, Response

from ...common.ids import hash_of
from ...common.words import words_for
from ...core.feature import Feature
from ...core.tables import CASCADE, Table, Unused
from ...web.context import Server, api_router
from ...web.guards.identity import CallingDevice
from ...web.guards.origins import origin_of, site_url
from ...web.routes.pages import render_page
from ...web.routes.site import Site
from . import delivery, events, store
from .messages import NewSubscription, OwnSubscription, PushKind, PushOfSite
from .pusher import Pusher
from .store import Destination

router = api_router("/me/push")
page_router = APIRouter(include_in_schema=False)


@router.get("")
async def own_subscription(server: Server, device: CallingDevice) -> OwnSubscription:
    """What this device has chosen, if it is subscribed. Its address is never given back."""
    if found := await server.read(store.of_device, hash_of(device.token)):
        kinds = cast(list[PushKind], found.to.kinds.split())
        return {"choices": {"kinds": kinds, "reminder_hour": found.to.reminder_hour}}
    return {"choices": None}


@router.put("", status_code=204)
async def subscribe(request: Request, server: Server, device: CallingDevice, body: NewSubscription) -> None:
    """Takes the browser's subscription for this device, in place of any before."""
    delivery.origin_of(body.endpoint.strip(), server.settings.push_origins)
    site = site_url(request)
    to = Destination(
        endpoint=body.endpoint.strip(),
        public_key=body.keys.p256dh,
        secret=body.keys.auth,
        # A proxy may hide the scheme or the port, which the browser knows.
        site=request.headers.get("origin", origin_of(site)) + site[len(origin_of(site)) :],
        language=words_for(body.language, server.assets.language_for(request)).language,
        timezone=body.timezone or "UTC",
        kinds=" ".join(dict.fromkeys(body.kinds)),
        reminder_hour=body.reminder_hour,
    )
    delivery.check_keys(to)
    server.services[Pusher].look_at([await server.write(events.subscribe, hash_of(device.token), to)])


@router.delete("", status_code=204)
async def unsubscribe(server: Server, device: CallingDevice) -> None:
    await server.write(store.remove, hash_of(device.token))


@page_router.get("/install")
async def install(request: Request) -> Response:
    return render_page(request, "install")


FEATURE = Feature(
    routers=[router, page_router],
    tables=[
        Table("push_key"),
        Table("push_subscriptions", CASCADE, CASCADE),
        # A result waits for 30 days, which is the longest that any event holds.
        Table("push_events", CASCADE, CASCADE, Unused("claimed_at < ?", days=32)),
    ],
    services=[Pusher],
    added_fields={Site: PushOfSite},
)
