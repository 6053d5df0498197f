"""Websocket clients that are light enough not to be what is measured."""

import asyncio
import random
import time
from collections import deque

import msgspec
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

_chance = random.Random(1)
CONNECTING_AT_ONCE = 100


class BenchSocket(asyncio.Protocol):
    def __init__(self, port, path, token=None):
        self.port, self.path, self.token = port, path, token
        self.over = False

    async def open(self):
        """Connects, and waits for the server's first message."""
        self._protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{self.port}{self.path}"))
        self._inbox, self._arrival = deque(), None
        loop = asyncio.get_running_loop()
        self._transport, _ = await loop.create_connection(lambda: self, "127.0.0.1", self.port)
        request = self._protocol.connect()
        if self.token:
            request.headers["Authorization"] = f"Bearer {self.token}"
        self._protocol.send_request(request)
        self._flush()
        await self.receive()
        return self

    def close(self):
        self._transport.close()

    def _flush(self):
        if data := b"".join(self._protocol.data_to_send()):
            self._transport.write(data)

    def data_received(self, data):
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if (
                isinstance(event, Frame)
                and event.opcode is Opcode.TEXT
                and not event.data.startswith((b'{"type":"watchers"', b'{"type":"presence"'))
            ):
                self.arrived(event.data)
        self._flush()
        if self._inbox and self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    def arrived(self, message):
        self._inbox.append((time.perf_counter(), message))

    def connection_lost(self, error):
        if self._arrival and not self._arrival.done():
            self._arrival.set_exception(ConnectionError("The server closed a socket."))

    async def receive(self):
        """Takes in the next message, and gives the time at which it came."""
        if not self._inbox:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        arrived, message = self._inbox.popleft()
        self.take(message)
        return arrived

    async def move(self):
        """Gives the seconds from sending to the answer."""
        self._protocol.send_text(msgspec.json.encode(self.intent()))
        sent = time.perf_counter()
        self._flush()
        return await self.receive() - sent


class BaselineSocket(BenchSocket):
    def take(self, message):
        assert len(message) == 350

    def intent(self):
        return {"type": "swap", "seq": 10, "a": 12, "b": 20}


class PlayerSocket(BenchSocket):
    @property
    def game(self):
        return self.path.split("/")[3]

    @property
    def seat_to_move(self):
        return self._status["turn"]["seat"]

    def take(self, message):
        message = msgspec.json.decode(message)
        assert message["type"] in ("snapshot", "diff"), message
        self.seq, self._status = message["seq"], message.get("status") or message["state"]
        self.over = self._status["over"]

    def intent(self):
        if not self._status["swaps"]:
            return {"seq": self.seq, **self._status["rescue"][0]}
        a, b = _chance.choice(self._status["swaps"])
        return {"type": "swap", "seq": self.seq, "a": a, "b": b}


async def open_all(sockets):
    for start in range(0, len(sockets), CONNECTING_AT_ONCE):
        await asyncio.gather(*(socket.open() for socket in sockets[start : start + CONNECTING_AT_ONCE]))
    return sockets


def close_all(sockets):
    for socket in sockets:
        socket.close()
