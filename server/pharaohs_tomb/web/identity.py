"""Who is calling: by bearer token, or by cookie.

Each token has a cookie name of its own. Two tabs that sign up at once then leave two cookies, where one name
would lose a player, and the two players are joined at the next request that may change something.
"""

from typing import Annotated, Any

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from ..play import players
from ..play.ids import hash_of
from ..play.players import Player
from ..play.refusals import Forbidden, NoPlayer
from .context import context_of
from .origins import is_own_origin, origin_of, site_url

COOKIE_SECONDS = 400 * 24 * 60 * 60
SAME_VISIT_SECONDS = 60
_MOST_COOKIES = 20


def _cookie_prefix(connection: HTTPConnection) -> str:
    return f"tomb_{context_of(connection).hall.site_id}_"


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


async def cookie_holder(connection: HTTPConnection) -> tuple[Player, str] | None:
    tokens = list(_our_cookies(connection).values())[:_MOST_COOKIES]
    if not tokens or not is_own_origin(connection):
        return None
    database = context_of(connection).hall.database
    found = await players.with_tokens(database, tokens)
    if not found:
        return None
    first = found[0][0]
    if connection.scope.get("method") not in ("GET", "HEAD"):
        for twin in {player for player, _ in found} - {first}:
            if twin.created_at - first.created_at <= SAME_VISIT_SECONDS:
                await players.merge(database, first, twin)
    return found[0]


async def identify(connection: HTTPConnection, response: Response | None = None) -> Player | None:
    """The caller, if any. A cookie that was used is renewed in `response`."""
    scheme, _, token = connection.headers.get("authorization", "").strip().partition(" ")
    # Other schemes belong to a proxy in front.
    if scheme.lower() == "bearer":
        found = await players.with_tokens(context_of(connection).hall.database, [token.strip()])
        if not found:
            raise NoPlayer("The bearer token is not valid.")
        return found[0][0]
    holder = await cookie_holder(connection)
    if holder and response:
        set_cookie(connection, response, holder[1])
    return holder[0] if holder else None


async def _visitor(request: Request, response: Response) -> Player | None:
    return await identify(request, response)


Visitor = Annotated[Player | None, Depends(_visitor)]


async def _caller(request: Request, visitor: Visitor) -> Player:
    if visitor:
        return visitor
    if not is_own_origin(request):
        raise NoPlayer("A cookie does not count from another origin. Behind a proxy, set --public-url.")
    raise NoPlayer("No player: make one with POST /api/players, then send its cookie or bearer token.")


Caller = Annotated[Player, Depends(_caller)]


def require_own_origin(connection: HTTPConnection) -> None:
    """For requests that set a cookie."""
    if not is_own_origin(connection):
        raise Forbidden("This request came from another origin. Behind a proxy, set --public-url.")
