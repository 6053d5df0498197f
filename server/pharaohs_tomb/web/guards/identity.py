"""Who is calling: by bearer token, or by cookie.

Each token has a cookie name of its own. Two tabs that sign up at once then leave two cookies, where one name
would lose a player, and the two players are merged at the next request that may change something.
"""

from contextlib import suppress
from typing import Annotated, Any

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from ...common.ids import hash_of
from ...common.records import Player
from ...common.refusals import Forbidden, NoPlayer, Unavailable
from ...core.live.background import spawn
from ...core.players import devices
from ...core.players.devices import Device
from ...core.players.tokens import COOKIE_DAYS
from ..context import context_of
from .origins import foreign_origin, is_own_origin, origin_of, site_url

COOKIE_SECONDS = COOKIE_DAYS * 24 * 60 * 60
SAME_VISIT_SECONDS = 60
_MOST_COOKIES = 20


def _cookie_prefix(connection: HTTPConnection) -> str:
    return f"tomb_{context_of(connection).services.site_id}_"


def _our_cookies(connection: HTTPConnection) -> dict[str, str]:
    prefix = _cookie_prefix(connection)
    return {name: token for name, token in connection.cookies.items() if name.startswith(prefix)}


def _cookie_name(connection: HTTPConnection, token: str) -> str:
    return _cookie_prefix(connection) + hash_of(token).hex()[:6]


def _cookie_scope(connection: HTTPConnection) -> dict[str, Any]:
    url = site_url(connection)
    path = url[len(origin_of(url)) :] or "/"
    return {"path": path, "secure": url.startswith("https"), "httponly": True, "samesite": "lax"}


def set_cookie(connection: HTTPConnection, response: Response, token: str) -> None:
    response.set_cookie(_cookie_name(connection, token), token, COOKIE_SECONDS, **_cookie_scope(connection))


def replace_cookies(connection: HTTPConnection, response: Response, token: str | None) -> None:
    """Leaves the browser with this token's cookie alone, or with none."""
    del response.headers["set-cookie"]
    if token:
        set_cookie(connection, response, token)
    for name, old_token in _our_cookies(connection).items():
        if old_token != token and name.isascii() and name.isidentifier():
            response.delete_cookie(name, **_cookie_scope(connection))


async def cookie_device(connection: HTTPConnection) -> Device | None:
    tokens = list(_our_cookies(connection).values())[:_MOST_COOKIES]
    if not tokens or not is_own_origin(connection):
        return None
    server = context_of(connection)
    found = await server.read(devices.with_tokens, tokens)
    if not found:
        return None
    first = found[0].player
    if connection.scope.get("method") not in ("GET", "HEAD"):
        for twin in {device.player for device in found} - {first}:
            if twin.created_at - first.created_at <= SAME_VISIT_SECONDS:
                await server.write(devices.merge_twin, found[0], twin)
    return found[0]


def _bearer_token(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").strip().partition(" ")
    # Other schemes belong to a proxy in front.
    return token.strip() if scheme.lower() == "bearer" else None


def uses_bearer(connection: HTTPConnection) -> bool:
    return _bearer_token(connection) is not None


def tokens_of(connection: HTTPConnection) -> list[str]:
    """The tokens that a request presents, not yet checked."""
    if (token := _bearer_token(connection)) is not None:
        return [token]
    return list(_our_cookies(connection).values())[:_MOST_COOKIES] if is_own_origin(connection) else []


def invitation_of(connection: HTTPConnection) -> str | None:
    """On a private site, what a visitor who was let in may pass on."""
    return connection.scope.get("invitation")


def device_label(connection: HTTPConnection) -> str | None:
    return devices.label_of(connection.headers.get("user-agent", ""))


async def identify(connection: HTTPConnection, response: Response | None = None) -> Device | None:
    """The caller's device, if any. A cookie that was used is renewed in `response`."""
    if (token := _bearer_token(connection)) is not None:
        found = await context_of(connection).read(devices.with_tokens, [token])
        if not found:
            raise NoPlayer("The bearer token is not valid.")
    device = found[0] if token is not None else await cookie_device(connection)
    if device and response and token is None:
        set_cookie(connection, response, device.token)
    if device and not device.seen_lately:
        spawn(_mark_seen(connection, device))
    return device


async def _mark_seen(connection: HTTPConnection, device: Device) -> None:
    """Any visit keeps a player from being pruned. The visitor does not wait for the write."""
    with suppress(Unavailable):
        await context_of(connection).write(devices.mark_seen, device, device_label(connection))


async def _visiting_device(request: Request, response: Response) -> Device | None:
    return await identify(request, response)


VisitingDevice = Annotated[Device | None, Depends(_visiting_device)]


async def _calling_device(request: Request, response: Response) -> Device:
    if device := await identify(request, response):
        return device
    if not is_own_origin(request):
        raise foreign_origin(request, NoPlayer, "A cookie does not count from another origin.")
    raise NoPlayer("No player: make one with POST /api/players, then send its cookie or bearer token.")


CallingDevice = Annotated[Device, Depends(_calling_device)]


async def _visitor(request: Request, response: Response) -> Player | None:
    device = await identify(request, response)
    return device.player if device else None


async def _caller(request: Request, response: Response) -> Player:
    return (await _calling_device(request, response)).player


Visitor = Annotated[Player | None, Depends(_visitor)]
Caller = Annotated[Player, Depends(_caller)]


def require_own_origin(connection: HTTPConnection) -> None:
    """Refuses a request from another origin. Call it for any that sets a cookie."""
    if not is_own_origin(connection):
        raise foreign_origin(connection, Forbidden, "This request came from another origin.")
