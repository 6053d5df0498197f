"""A backup of each day, made by a running server."""

import asyncio
import logging
import shutil
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from ..common.clock import Clock
from ..common.disk import cure_for
from ..common.refusals import Failed, Unavailable
from ..common.worker_process import WorkerProcess
from ..db import copying
from ..db.database import CannotOpen

log = logging.getLogger(__name__)

DAY = 24 * 60 * 60
RETRY_SECONDS = 60 * 60
STAMP = "%Y-%m-%d-%H%M%S"
# Servers that share a folder may differ by this much. A later date comes from a clock that was wrong.
_CLOCK_SLACK_SECONDS = 60 * 60


def stamp_of(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime(STAMP)


class DailyBackups:
    """Makes a backup each day, and removes old ones. File names hold the site's id, so sites don't mix."""

    def __init__(self, location: str, site_id: str, folder: Path, keep: int, clock: Clock) -> None:
        self._location, self._folder, self._keep, self._clock = location, folder, keep, clock
        self._prefix = f"tomb-{site_id}-"

    def last_good(self) -> float:
        """When the newest backup was begun, or 0."""
        return max((moment for moment, _ in self._dated()), default=0)

    async def keep_making(self) -> None:
        while True:
            wake_at = self._clock.now() + RETRY_SECONDS
            # On a thread, since the folder may be on a network.
            due_at = await asyncio.to_thread(self.last_good) + DAY
            if due_at > self._clock.now():
                wake_at = min(wake_at, due_at)
            else:
                try:
                    await self._make()
                except Exception as error:  # whatever it is, backups must not stop unnoticed
                    log.error("The backup failed, and will be tried again in an hour: %s", error)
            await self._clock.sleep_until(wake_at)

    async def _make(self) -> None:
        """Makes one backup, in a worker process.

        Here a copy would slow moves, and opening the file a second time would drop its locks.
        """
        file = self._folder / f"{self._prefix}{stamp_of(self._clock.now())}.db"
        await asyncio.to_thread(self._remove_unfinished)
        process = WorkerProcess()
        try:
            async with asyncio.timeout(RETRY_SECONDS):
                cause = await process.call(back_up, self._location, file)
        except TimeoutError:
            cause = f"it was not done after an hour. Does {self._folder} still answer?"
        finally:
            process.stop()
        if cause:
            raise Failed(cause)
        await asyncio.to_thread(self._remove_old)
        log.info("Backed up to %s", file)

    def _dated(self, pattern: str = "{}*.db") -> list[tuple[float, Path]]:
        """This site's backups with their times, oldest first."""
        found, latest = [], self._clock.now() + _CLOCK_SLACK_SECONDS
        with suppress(OSError):
            for path in self._folder.glob(pattern.format(self._prefix)):
                with suppress(ValueError):
                    stamp = path.name.partition(self._prefix)[2].partition(".db")[0]
                    found.append((datetime.strptime(stamp, STAMP).replace(tzinfo=UTC).timestamp(), path))
        return sorted(entry for entry in found if entry[0] <= latest)

    def _remove_old(self) -> None:
        backups = self._dated()
        # Servers that share the folder all find a backup due at once. The last of theirs stands for the day.
        twins = [path for moment, path in backups[:-1] if backups[-1][0] - moment < _CLOCK_SLACK_SECONDS]
        for path in twins + [path for _, path in backups if path not in twins][: -self._keep]:
            path.unlink(missing_ok=True)

    def _remove_unfinished(self) -> None:
        """Removes partial backups that a stopped server left, once they are too old to be in progress."""
        for moment, unfinished in self._dated(".{}*.db.*"):
            if self._clock.now() - moment > DAY / 4:
                shutil.rmtree(unfinished, ignore_errors=True)


def back_up(location: str, file: Path) -> str | None:
    """Writes a backup. Gives the cause if it fails, and else None."""
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        copying.back_up(location, file)
    except (CannotOpen, Unavailable, OSError) as error:
        cause = f"{file.parent}: {error.strerror}" if isinstance(error, OSError) else str(error)
        return f"{cause.rstrip('.')}.{cure_for(file)}"
    return None
