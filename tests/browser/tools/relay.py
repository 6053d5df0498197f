"""Distance on loopback: a TCP relay that holds each direction back by half a round trip."""

import asyncio
import contextlib
import threading
from concurrent.futures import Future


async def _carry(source, sink, delay, opens_at):
    loop, pieces = asyncio.get_running_loop(), asyncio.Queue()

    async def deliver():
        with contextlib.closing(sink), contextlib.suppress(OSError):
            while True:
                due, data = await pieces.get()
                await asyncio.sleep(due - loop.time())
                if not data:
                    return
                sink.write(data)

    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(deliver())
        with contextlib.suppress(OSError):
            while data := await source.read(65536):
                pieces.put_nowait((max(loop.time(), opens_at) + delay, data))
        pieces.put_nowait((loop.time() + delay, b""))


@contextlib.contextmanager
def relay(port, round_trip):
    """Gives a port that leads to this one. A new connection first costs a whole round trip."""

    async def link(near_reader, near_writer):
        opens_at = asyncio.get_running_loop().time() + round_trip
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.gather(
                _carry(near_reader, far_writer, round_trip / 2, opens_at),
                _carry(far_reader, near_writer, round_trip / 2, opens_at),
            )

    started, finished = Future(), asyncio.Event()

    async def serve():
        listener = await asyncio.start_server(link, "127.0.0.1", 0)
        started.set_result(listener)
        await finished.wait()
        listener.close()

    thread = threading.Thread(target=asyncio.run, args=(serve(),))
    thread.start()
    listener = started.result(timeout=10)
    try:
        yield listener.sockets[0].getsockname()[1]
    finally:
        listener.get_loop().call_soon_threadsafe(finished.set)
        thread.join()
