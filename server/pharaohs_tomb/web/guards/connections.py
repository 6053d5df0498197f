"""Limits on connections: how many an address has, how long one stays silent, and what a closed one keeps.

uvicorn has no settings for these, so this extends its protocol classes, which are not public. That is why
pyproject.toml bounds uvicorn from above. Before raising the bound, run test_connections and test_garbage.
"""

import asyncio
import logging
import time
from collections import Counter, deque
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from ...common.settings import Settings
from ..addresses import household_of, is_among


class Pacing:
    def __init__(self) -> None:
        self._lines: dict[str, deque[asyncio.Future[None]]] = {}

    async def wait_for_turn(self, address: str) -> None:
        loop = asyncio.get_running_loop()
        if address in self._lines:
            self._lines[address].append(turn := loop.create_future())
            await turn
        else:
            self._lines[address] = deque()
            loop.call_soon(self._admit_next, address)

    def _admit_next(self, address: str) -> None:
        if line := self._lines[address]:
            if not (turn := line.popleft()).cancelled():
                turn.set_result(None)
            asyncio.get_running_loop().call_soon(self._admit_next, address)
        else:
            del self._lines[address]


log = logging.getLogger(__name__)

REQUEST_SECONDS = 20.0
# A proxy must be the one to close an idle connection, or a request that it sends just then is lost.
# Caddy keeps one for 2 minutes, and Google's load balancers for 10.
PROXY_IDLE_SECONDS = 620
# A browser opens six at once, so this is room for a whole school's first visit.
CONNECTIONS_PER_ADDRESS = 1000


class Connections:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._open: dict[_Http, str | None] = {}
        self._per_address: Counter[str] = Counter()
        self._reported = False
        self.sockets = self.closed_silent = self.refused = 0

    @property
    def plain(self) -> int:
        return len(self._open)

    def http_protocol(self, **arguments: Any) -> asyncio.Protocol:
        """What uvicorn calls for each new connection."""
        return _Http(self, **arguments)

    def socket_protocol(self, **arguments: Any) -> asyncio.Protocol:
        """What uvicorn calls when a connection becomes a websocket."""
        return _Socket(self, **arguments)

    async def close_silent_ones(self) -> None:
        """Keeps closing connections that send no request. One sweep costs less than a timer for each."""
        while True:
            await asyncio.sleep(REQUEST_SECONDS / 4)
            self._reported, overdue = False, time.monotonic() - REQUEST_SECONDS
            for connection in list(self._open):
                if connection.owes_a_request_since(overdue):
                    connection.transport.close()
                    self.closed_silent += 1

    def add(self, connection: "_Http") -> None:
        peer = connection.client[0] if connection.client else ""
        if is_proxy := is_among(peer, self._settings.trusted_proxies):
            connection.timeout_keep_alive = PROXY_IDLE_SECONDS
        limited = self._settings.rate_limits and not is_proxy
        address = self._open[connection] = household_of(peer) if limited else None
        if address is not None:
            self._per_address[address] += 1
            if self._per_address[address] > CONNECTIONS_PER_ADDRESS:
                connection.transport.close()
                self.refused += 1
                if not self._reported:
                    log.warning("Refusing too many connections from one address (%r).", address)
                    self._reported = True

    def remove(self, connection: "_Http") -> None:
        if (address := self._open.pop(connection, None)) is not None:
            self._per_address[address] -= 1
            if not self._per_address[address]:
                del self._per_address[address]


class _Http(HttpToolsProtocol):
    def __init__(self, owner: Connections, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._owner, self._free_since = owner, time.monotonic()

    def owes_a_request_since(self, moment: float) -> bool:
        """Whether it has gone since that moment without completing a request.

        Sending a byte now and then buys no time. Between requests, uvicorn's own timer applies.
        """
        if self.timeout_keep_alive_task is not None:
            return False
        being_answered = self.cycle is not None and not (self.cycle.more_body or self.cycle.response_complete)
        return self._free_since < moment and not being_answered and not self.transport.is_closing()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._owner.add(self)

    def data_received(self, data: bytes) -> None:
        if self.timeout_keep_alive_task is not None:
            self._free_since = time.monotonic()
        super().data_received(data)

    def on_response_complete(self) -> None:
        self._free_since = time.monotonic()
        super().on_response_complete()

    def handle_websocket_upgrade(self) -> None:
        self._owner.remove(self)
        super().handle_websocket_upgrade()
        # uvicorn leaves these two in a cycle, which only a full garbage collection would free.
        del self.parser

    def connection_lost(self, exc: Exception | None) -> None:
        self._owner.remove(self)
        super().connection_lost(exc)


class _Socket(WebSocketsSansIOProtocol):
    def __init__(self, owner: Connections, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._owner = owner
        owner.sockets += 1

    def connection_lost(self, exc: Exception | None) -> None:
        self._owner.sockets -= 1
        super().connection_lost(exc)
        # The parser is a suspended generator that refers to its owner, as do its errors. Left so, every
        # closed socket would wait for a full garbage collection, which stops all players.
        self.conn.parser.close()
        self.conn.parser_exc = self.conn.handshake_exc = None
