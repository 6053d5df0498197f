"""A TCP relay on loopback that adds to each round trip. It is a process of its own, so no load delays it.

python -m tests.bench.relay PORT SECONDS
"""

import asyncio
import sys

import uvloop


class Side(asyncio.Protocol):
    """What comes in here goes out at the other side, after the delay."""

    def __init__(self, delay, other=None):
        self._delay, self._other, self._early = delay, other, []

    def connection_made(self, transport):
        self.transport = transport
        if self._other is None:
            self._joining = asyncio.create_task(self._join())

    async def _join(self):
        _, self._other = await asyncio.get_running_loop().create_connection(
            lambda: Side(DELAY, self), "127.0.0.1", PORT
        )
        self._other.transport.writelines(self._early)

    def data_received(self, data):
        if self._other is None:
            self._early.append(data)
        elif self._delay:
            self._early.append(data)
            asyncio.get_running_loop().call_later(self._delay, lambda: self._pass_on(self._early.pop(0)))
        else:
            self._pass_on(data)

    def _pass_on(self, data):
        if not self._other.transport.is_closing():
            self._other.transport.write(data)

    def connection_lost(self, error):
        if self._other:
            asyncio.get_running_loop().call_later(2 * DELAY, self._other.transport.close)


async def main():
    server = await asyncio.get_running_loop().create_server(lambda: Side(0), "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    PORT, DELAY = int(sys.argv[1]), float(sys.argv[2])
    uvloop.run(main())
