"""The server as tests run it: on a clock that they can move, and on seeds where no short game ends.

python -m tests.support.world CLOCK_FILE [the command's arguments]
"""

import asyncio
import mmap
import struct
import sys
import time
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from hashlib import blake2b
from itertools import cycle
from pathlib import Path

from pharaohs_tomb.cli import World, main
from pharaohs_tomb.common.clock import Clock

# tests/rules/test_safe_seeds.py checks that no short game on these ends, so no test needs luck.
SAFE_SEEDS = [blake2b(b"kind %d" % number, digest_size=16).digest() for number in range(16)]
# Every run begins on this Saturday, hours from any midnight that a test could meet by chance.
AHEAD = datetime(2027, 1, 9, 12, 30, tzinfo=UTC).timestamp() - time.time()
# Seconds ahead of the real time, and the moment at which the clock stands still, if it does.
_SETTING = struct.Struct("dd")
_LOOK_SECONDS = 0.02


def usual_time():
    """What servers and browsers take for now, until a test moves a clock."""
    return time.time() + AHEAD


class MovableClock(Clock):
    """Its setting is in a file, so a test and any number of servers share it."""

    def __init__(self, file):
        self.file = Path(file)
        if not self.file.exists():
            self.file.write_bytes(_SETTING.pack(AHEAD, 0))
        with self.file.open("r+b") as opened:
            self._setting = mmap.mmap(opened.fileno(), 0)
        self._moved = self._watcher = None

    def now(self):
        ahead, stopped_at = _SETTING.unpack(self._setting)
        return stopped_at or time.time() + ahead

    def set(self, moment):
        stopped = _SETTING.unpack(self._setting)[1]
        self._setting[:] = _SETTING.pack(moment - time.time(), stopped and moment)

    def advance(self, seconds):
        self.set(self.now() + seconds)

    def reach(self, moment):
        """Moves on to that moment, unless it has passed."""
        self.set(max(moment + 0.001, self.now()))

    @contextmanager
    def stopped(self):
        """Meanwhile only the test moves it."""
        self._setting[:] = _SETTING.pack(_SETTING.unpack(self._setting)[0], self.now())
        try:
            yield self
        finally:
            self._setting[:] = _SETTING.pack(self.now() - time.time(), 0)

    async def sleep_until(self, moment):
        while self.now() < moment:
            await self.wait(asyncio.Event(), moment)

    async def wait(self, event, until):
        if self._watcher is None or self._watcher.done():
            self._moved = asyncio.get_running_loop().create_future()
            self._watcher = asyncio.create_task(self._watch())
        happened = asyncio.create_task(event.wait())
        try:
            began = self.now()
            await asyncio.sleep(0)
            # Like a real timer, it is not put off by a clock that is set back.
            while not event.is_set() and (until is None or began - 1 < self.now() < until):
                left = None if until is None else max(until - self.now(), 0.002)
                await asyncio.wait([happened, self._moved], timeout=left, return_when=asyncio.FIRST_COMPLETED)
        finally:
            happened.cancel()

    async def _watch(self):
        seen = None
        while True:
            if seen != (seen := self._setting[:]):
                self._moved.set_result(None)
                self._moved = asyncio.get_running_loop().create_future()
            await asyncio.sleep(_LOOK_SECONDS)


def choose_seed(clock, number):
    """Every new tomb of the servers on this clock now gets that seed, however many were made before."""
    clock.file.with_suffix(".seed").write_bytes(SAFE_SEEDS[number % len(SAFE_SEEDS)])


def rewind_seeds(clock):
    """The server on this clock deals its next tomb from the first seed again."""
    clock.file.with_suffix(".rewind").touch()


def world_of(clock_file):
    seeds = cycle(SAFE_SEEDS)
    chosen, rewind = (Path(clock_file).with_suffix(suffix) for suffix in (".seed", ".rewind"))

    def next_seed():
        nonlocal seeds
        with suppress(FileNotFoundError):
            rewind.unlink()
            seeds = cycle(SAFE_SEEDS)
        return chosen.read_bytes() if chosen.exists() else next(seeds)

    return World(MovableClock(clock_file), next_seed)


if __name__ == "__main__":
    main(world_of(sys.argv.pop(1)))
