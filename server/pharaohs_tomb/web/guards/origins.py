"""Which address a visitor used, and whether a request comes from our own pages."""

import logging
import re
from urllib.parse import quote

from starlette.requests import HTTPConnection

from ...common.refusals import Refusal
from ..context import context_of

log = logging.getLogger(__name__)

_ORIGIN = re.compile(r"https?://[\w.:[\]-]{1,260}", re.ASCII)
_MOST_REPORTED = 20
_reported: set[str] = set()


def origin_of(url: str) -> str:
    return "/".join(url.lower().split("/")[:3])


def _host_of(url: str) -> str:
    return origin_of(url).partition("://")[2].removesuffix(":443").removesuffix(":80")


def _direct_url(connection: HTTPConnection) -> str:
    scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
    return f"{scheme}://{connection.headers.get('host', '')}"


def is_own_origin(connection: HTTPConnection) -> bool:
    origin = connection.headers.get("origin")
    if origin is None:
        return True
    public_url, direct_url = context_of(connection).settings.public_url, _direct_url(connection)
    if public_url and _host_of(origin) == _host_of(public_url):
        return origin.lower() == origin_of(public_url)
    # An https page may reach us as http through a proxy, but an http page must not speak for an https site.
    downgraded = direct_url.startswith("https") and not origin.lower().startswith("https://")
    return bool(_host_of(origin)) and _host_of(origin) == _host_of(direct_url) and not downgraded


def foreign_origin(
    connection: HTTPConnection, kind: type[Refusal], detail: str, code: str | None = None
) -> Refusal:
    """The refusal for another origin. A proxy that changes Host causes it too, so the log has the cure."""
    origin = connection.headers.get("origin", "")
    if _ORIGIN.fullmatch(origin) and origin not in _reported and len(_reported) < _MOST_REPORTED:
        _reported.add(origin)
        advice = "If that is this site's address, start the server with --public-url"
        log.warning(
            "Refusing a page at %s, which is not the address asked for. %s %s", origin, advice, origin
        )
    return kind(f"{detail} Behind a proxy, set --public-url.", code=code, origin=origin[:300])


def https_address(connection: HTTPConnection) -> str | None:
    """Where to send a visitor who came by http to the name of an https site, as a trusted proxy reports.

    A browser sends Sec-Fetch-Mode only over https, so with it the report is of a later hop, and would loop.
    """
    scope, public_url = connection.scope, context_of(connection).settings.public_url or ""
    if not (scope.get("forwarded_as_http") and public_url.startswith("https:")):
        return None
    names = {re.sub(r":\d+$", "", _host_of(url)) for url in (public_url, _direct_url(connection))}
    if len(names) > 1 or "sec-fetch-mode" in connection.headers:
        return None
    query = quote(scope["query_string"], "=&%+")
    return f"{public_url}{quote(scope['path'])}?{query}".removesuffix("?")


def site_url(connection: HTTPConnection) -> str:
    """The public address, unless a browser shows that it came straight to this server, as over a LAN."""
    public_url, direct_url = context_of(connection).settings.public_url, _direct_url(connection)
    page = connection.headers.get("origin") or connection.headers.get("referer")
    if public_url and not (page and _host_of(page) == _host_of(direct_url) != _host_of(public_url)):
        return public_url
    return direct_url


def visited_url(connection: HTTPConnection) -> str:
    """The site's address for a link followed from elsewhere: public only if the Host header matches."""
    public_url, direct_url = context_of(connection).settings.public_url, _direct_url(connection)
    return public_url if public_url and _host_of(public_url) == _host_of(direct_url) else direct_url
