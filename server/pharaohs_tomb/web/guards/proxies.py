"""Forwarded headers, believed only from the proxies that the host trusts."""

import logging
import os
from typing import Any

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from ...common.settings import Network
from ..addresses import is_among

log = logging.getLogger(__name__)

_FORWARDED = ("x-forwarded-for", "x-forwarded-proto", "x-forwarded-host", "x-real-ip", "forwarded")


class TrustedProxies:
    """Middleware that normalises a trusted proxy's headers, for uvicorn to find the address and scheme."""

    def __init__(self, app: ASGIApp, networks: list[Network]) -> None:
        self._app, self._networks = app, networks
        # A dual-stack socket or proxy writes an IPv4 address as IPv6.
        mapped = [f"::ffff:{each[0]}/{96 + each.prefixlen}" for each in networks if each.version == 4]
        inner: Any = app
        self._believing: Any = ProxyHeadersMiddleware(inner, [*map(str, networks), *mapped])
        self._on_fly = "FLY_APP_NAME" in os.environ
        self._on_railway = "RAILWAY_ENVIRONMENT_ID" in os.environ
        self._warned = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] != "lifespan" and scope["client"]:
            headers, peer = MutableHeaders(scope=scope), scope["client"][0]
            if any(name in headers for name in _FORWARDED):
                if is_among(peer, self._networks):
                    scope["forwarded_as_http"] = headers.get("x-forwarded-proto", "").lower() == "http"
                    self._tidy(headers)
                    app = self._believing
                elif not self._warned:
                    self._warned = True
                    advice = "If that is your proxy, start the server with --trusted-proxies"
                    log.warning("Ignoring forwarded headers from %s. %s %s", peer, advice, peer)
        await app(scope, receive, send)

    def _tidy(self, headers: MutableHeaders) -> None:
        def values(name: str) -> list[str]:
            return [
                part.strip() for line in headers.getlist(name) for part in line.split(",") if part.strip()
            ]

        hops = values("x-forwarded-for")
        # Fly's proxy ends the list with the app's own public address.
        if self._on_fly and "fly-client-ip" in headers:
            hops = hops[:-1] or values("fly-client-ip")
        # It is the only header that Railway documents for this, and the only one that some proxies set.
        if self._on_railway or not hops:
            hops = values("x-real-ip")[-1:] or hops
        headers["x-forwarded-for"] = ",".join(hops)
        secure = [scheme.lower() for scheme in values("x-forwarded-proto")[:1]] in (["https"], ["wss"])
        headers["x-forwarded-proto"] = "https" if secure else "http"
        if hosts := values("x-forwarded-host"):
            headers["host"] = hosts[0]
