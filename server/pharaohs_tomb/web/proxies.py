"""Forwarded headers, believed only from the proxies that the host trusts."""

import logging

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send

from ..settings import Network
from .addresses import ip_of

log = logging.getLogger(__name__)

_FORWARDED = ("x-forwarded-for", "x-forwarded-proto", "x-forwarded-host", "forwarded")


class TrustedProxies:
    def __init__(self, app: ASGIApp, networks: list[Network]) -> None:
        self._app, self._networks = app, networks
        self._warned = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and scope["client"]:
            headers, peer = MutableHeaders(scope=scope), scope["client"][0]
            if any(name in headers for name in _FORWARDED):
                if self._trusts(peer):
                    self._believe(scope, headers)
                elif not self._warned:
                    self._warned = True
                    advice = "If that is your proxy, start the server with --trusted-proxies"
                    log.warning("Ignoring forwarded headers from %s. %s %s", peer, advice, peer)
        await self._app(scope, receive, send)

    def _trusts(self, host: str) -> bool:
        address = ip_of(host)
        return address is not None and any(address in network for network in self._networks)

    def _believe(self, scope: Scope, headers: MutableHeaders) -> None:
        def values(name: str) -> list[str]:
            return [
                part.strip() for line in headers.getlist(name) for part in line.split(",") if part.strip()
            ]

        # Each proxy appends its peer, and whatever stands before the first untrusted one may be made up.
        if hops := values("x-forwarded-for"):
            scope["client"] = next((hop for hop in reversed(hops) if not self._trusts(hop)), hops[0]), 0
        if [scheme.lower() for scheme in values("x-forwarded-proto")[:1]] in (["https"], ["wss"]):
            scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        if hosts := values("x-forwarded-host"):
            headers["host"] = hosts[0]
