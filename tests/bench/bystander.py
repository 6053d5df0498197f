"""One more player, who connects and moves while a load runs."""

import asyncio
import time
from contextlib import asynccontextmanager
from statistics import median, quantiles

PAUSE_SECONDS = 0.025


class Waits(list):
    """In milliseconds."""

    @property
    def median(self):
        return median(self)

    @property
    def p99(self):
        return quantiles(self, n=100, method="inclusive")[-1]

    def __str__(self):
        return f"median {self.median:.1f} ms, p99 {self.p99:.0f} ms, worst {max(self):.0f} ms"


def bystander(target, *, reconnecting=True):
    """Makes the player now. Entering the result sets them going, and gives their waits."""
    return _moving(*target.sockets(1, "relaxed"), reconnecting)


@asynccontextmanager
async def _moving(socket, reconnecting):
    """Each wait is from connecting to holding a move's diff."""
    waits, going = Waits(), True

    async def keep_moving():
        if not reconnecting:
            await socket.open()
        while going:
            start = time.perf_counter()
            if reconnecting:
                await socket.open()
            await socket.move()
            waits.append((time.perf_counter() - start) * 1000)
            if reconnecting:
                socket.close()
            await asyncio.sleep(PAUSE_SECONDS)
        socket.close()

    moving = asyncio.create_task(keep_moving())
    try:
        yield waits
    finally:
        going = False
        await moving
