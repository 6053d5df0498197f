"""Listening on a port, and running an application on it until told to stop."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from .guards.connections import Connections

Chore = Callable[[], Coroutine[Any, Any, None]]

MAX_FRAME_BYTES = 4096
STOP_SECONDS = 3
# Python collects when the number of objects has grown. Moves replace objects and add none, so with the
# default thresholds young ones pile up, and each collection is a long pause. A full collection finds next to
# nothing, since test_garbage keeps cycles out, and stops everyone for 0.3 s with 2,000 sockets open.
_GARBAGE_THRESHOLDS = 100, 2, 500_000
# A reader who has stopped fills this buffer, then their outbox, and is dropped.
_SEND_BUFFER_BYTES = 128 * 1024
_STUCK_SOCKET_MILLISECONDS = 60_000


def listen(host: str, port: int) -> socket.socket:
    """Opens the listening socket. Raises OSError."""
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    listener = socket.create_server(address[:2], family=family, backlog=2048, dualstack_ipv6=host == "::")
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        # uvicorn closes a socket only once it has drained, which such a reader's never does.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STUCK_SOCKET_MILLISECONDS)
    return listener


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, hard if hard > 0 else 10_240), hard))


def _is_the_servers_fault(record: logging.LogRecord) -> bool:
    return record.levelno >= logging.ERROR and not str(record.msg).startswith("Invalid UTF-8")


async def _serve(server: uvicorn.Server, listener: socket.socket, chores: Sequence[Chore]) -> None:
    tasks = [asyncio.create_task(chore()) for chore in chores]
    try:
        await server.serve([listener])
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks, timeout=STOP_SECONDS)


def run(
    app: ASGIApp,
    listener: socket.socket,
    ping_interval: float,
    connections: Connections,
    chores: Sequence[Chore],
) -> None:
    config = uvicorn.Config(
        app,
        http=connections.http_protocol,  # type: ignore[arg-type]
        ws=connections.socket_protocol,  # type: ignore[arg-type]
        ws_max_size=MAX_FRAME_BYTES,
        # Diffs are small. Compressing them would cost more memory than all the rest of a player.
        ws_per_message_deflate=False,
        ws_ping_interval=ping_interval,
        ws_ping_timeout=30,
        proxy_headers=False,
        server_header=False,
        headers=[("X-Robots-Tag", "noindex")],
        access_log=False,
        log_config=None,
        log_level=logging.ERROR,
        timeout_graceful_shutdown=STOP_SECONDS,
    )
    logging.getLogger("uvicorn.error").addFilter(_is_the_servers_fault)
    allow_many_sockets()
    # uvicorn stops on these and then raises them again, which would cut short the caller's cleaning up.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: sys.exit(0))
    # What start-up has made stays for good, so no collection need look at it.
    gc.freeze()
    gc.set_threshold(*_GARBAGE_THRESHOLDS)
    # A transaction on a thread takes Python's lock a dozen times, and would wait 5 ms for it each time.
    sys.setswitchinterval(0.0001)
    with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        runner.run(_serve(uvicorn.Server(config), listener, chores))
