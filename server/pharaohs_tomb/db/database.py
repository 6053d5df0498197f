"""What both kinds of database offer: transactions, run on threads, and notice of what they changed."""

import asyncio
import logging
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence, Sized
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import nullcontext, suppress
from contextvars import ContextVar
from itertools import chain
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from ..common.clock import Clock
from ..common.records import StoredGame
from ..common.refusals import Unavailable

P = ParamSpec("P")
T = TypeVar("T")
Row = tuple[Any, ...]
# Gets the ids of whatever changed, or None when any might have.
Listener = Callable[[Iterable[str] | None], None]

log = logging.getLogger(__name__)
_callers_share: ContextVar[asyncio.Semaphore | None] = ContextVar("callers_share", default=None)

_FORMAT_CHECK_SECONDS = 1


class CannotOpen(Exception):
    """The database can't be used. The message is one line for the host."""


class _HasToWrite(Exception):
    pass


class _HasBacklog(Exception):
    def __init__(self, step: "Callable[[Tx], bool]") -> None:
        self.step = step


def marks(values: Sized) -> str:
    """SQL placeholders for these values: a `?` for each."""
    return ", ".join("?" * len(values))


class Tx(ABC):
    """An open transaction. Its SQL takes `?` for each argument."""

    def __init__(self, now: float, *, write: bool) -> None:
        self.now = now
        """The one moment at which all of it happens."""
        self.is_write = write
        self.could_write = False
        self.could_restart = False
        self.changes_for_this_server: list[str] = []
        self.changes_for_other_servers: list[str] = []
        self.changes_for_every_server: list[str] = []
        self.new_games: list[StoredGame] = []

    @abstractmethod
    def rows(self, sql: str, *args: object) -> list[Row]: ...

    @abstractmethod
    def run(self, sql: str, *args: object) -> int:
        """Runs a statement, and gives the number of rows changed."""

    @abstractmethod
    def chunks(self, sql: str, size: int) -> Iterator[list[Row]]:
        """The rows of a query too large to hold at once."""

    def queue(self, sql: str, *args: object) -> None:
        """Runs a statement whose result is not needed.

        It may be sent with the next, to spare a round trip.
        """
        self.run(sql, *args)

    def lock(self, table: str, condition: str, *args: object) -> None:  # noqa: B027
        """In a write, locks those rows until the transaction ends, waiting for others who are changing them.

        What is read afterwards is up to date. Lock in this order: circles, races, games, players.
        """

    def run_alone(self) -> None:  # noqa: B027
        """Keeps every other write out, for a write that touches too many tables to keep the lock order.

        The write may start again, so call this early.
        """

    def last_rows(self, sql: str, *args: object) -> list[Row]:
        """Runs the transaction's last query, which may be sent with the commit."""
        return self.rows(sql, *args)

    def row(self, sql: str, *args: object) -> Row | None:
        return next(iter(self.rows(sql, *args)), None)

    def value(self, sql: str, *args: object) -> Any:
        row = self.row(sql, *args)
        return row[0] if row else None

    def run_with_values(self, sql: str, rows: Sequence[Row]) -> int:
        """Runs one statement with `rows` in place of `{values}`."""
        values = "VALUES " + ", ".join([f"({marks(rows[0])})"] * len(rows))
        return self.run(sql.replace("{values}", values), *chain.from_iterable(rows))

    def restart_as_write(self) -> bool:
        """Starts a read again as a write, when it finds something overdue to store. A write just goes on.

        If the database takes no write, the read starts once more, and this then gives False.
        """
        if self.could_write:
            raise _HasToWrite
        return self.is_write

    def restart_after(self, step: "Callable[[Tx], bool]") -> None:
        """Starts again after work that is too long for one write, so that nobody's move waits for it.

        `step` does a little in a write of its own, and is repeated until it finds nothing to do. A
        transaction that its caller runs by hand does all of it here, and a read that can't write does none.
        """
        if self.could_write or self.could_restart:
            raise _HasBacklog(step)
        while self.is_write and step(self):
            pass

    def notify(self, *ids: str) -> None:
        """After the commit, tells the servers that follow these ids that they changed."""
        self.changes_for_this_server += ids
        self.changes_for_other_servers += ids

    def notify_everywhere(self, changed: str) -> None:
        """After the commit, tells every server of a change. It is for rare changes that nobody follows."""
        self.changes_for_this_server.append(changed)
        self.changes_for_every_server.append(changed)


class Database(ABC):
    """Runs transactions on threads. Reads have threads of their own, so none waits behind a write.

    A read sees one moment. Writes may run side by side, so each locks the rows that it relies on.
    """

    shared: bool
    """Whether other servers may use it too."""
    read_threads: int
    write_threads: int
    move_threads: int
    format: int
    """The stored format that it had once it was opened."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.name = secrets.token_hex(4)
        """What this process is called among those that share the database."""
        self.on_changes: Listener = lambda ids: None
        self.on_new_game: Callable[[StoredGame], None] = lambda game: None
        self._readers = ThreadPoolExecutor(self.read_threads, "reader")
        self._writers = ThreadPoolExecutor(self.write_threads, "writer")
        self._move_writers = ThreadPoolExecutor(self.move_threads, "moves") if self.shared else self._writers
        self._shares: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._failing: set[str] = set()
        self.has_secrets_to_erase = False
        """Set after deleting what must not stay in SQLite's write-ahead log."""
        self.format_fault: str | None = None
        """Set once the stored format is found to have changed under this process."""

    @abstractmethod
    def transact(self, work: Callable[[Tx], T], *, write: bool) -> T:
        """Runs one transaction on this thread. An outage raises Unavailable, and an SQL mistake does not."""

    @abstractmethod
    def stored_format(self, tx: Tx) -> int:
        """The stored format's number, or 0 if there are no tables yet."""

    def _require_format(self, found: int) -> None:
        if found != self.format:
            self.format_fault = f"its format changed from {self.format} to {found} while this server ran"
            raise Unavailable(self.format_fault)

    async def wait_for_format_change(self) -> None:
        """Returns once the stored format has changed, as after an upgrade that could not see this server."""
        while not self.format_fault:
            await asyncio.sleep(_FORMAT_CHECK_SECONDS)
            with suppress(Unavailable):
                await self.read(lambda tx: self._require_format(self.stored_format(tx)))

    async def listen(self) -> None:  # noqa: B027
        """Passes other processes' changes to `on_changes`, until cancelled."""

    async def follow(self, ids: Collection[str]) -> None:  # noqa: B027
        """Subscribes to other servers' changes to these ids. Call `unfollow` later, even if this fails."""

    def unfollow(self, ids: Collection[str]) -> None:  # noqa: B027
        pass

    def follow_afresh(self) -> None:  # noqa: B027
        """Subscribes to everything again, after the other servers have taken this one for dead."""

    def close(self) -> None:
        for threads in (self._readers, self._writers, self._move_writers):
            threads.shutdown(cancel_futures=True)

    def read_for(self, caller: str) -> None:
        """Counts this task's reads against a caller, who can't take all the threads and block others."""
        _callers_share.set(self._shares.setdefault(caller, asyncio.Semaphore(self.read_threads - 1)))

    async def read(self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs `work(tx, ...)` in a read transaction, on a thread. See `Tx.restart_as_write`."""

        def reading(tx: Tx) -> T:
            tx.could_write = could_write
            return work(tx, *args, **kwargs)

        could_write = True
        while True:
            try:
                return await self._run(self._readers, reading, write=False)
            except _HasBacklog as backlog:
                with suppress(Unavailable):
                    await asyncio.shield(self._work_off(backlog))
                    continue
            except _HasToWrite:
                with suppress(Unavailable):
                    return await self.write(work, *args, **kwargs)
            could_write = False

    async def write(self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs `work(tx, ...)` and commits. If the caller goes away, it is still stored and notified."""

        def writing(tx: Tx) -> T:
            tx.could_restart = True
            return work(tx, *args, **kwargs)

        return await asyncio.shield(self._write_after_backlog(writing))

    async def _write_after_backlog(self, work: Callable[[Tx], T]) -> T:
        while True:
            try:
                return await self._write(self._writers, work)
            except _HasBacklog as backlog:
                await self._work_off(backlog)

    async def _work_off(self, backlog: _HasBacklog) -> None:
        start = time.monotonic()
        while await self._write(self._writers, backlog.step):
            # Half of the time is left to others, who on SQLite may be another process.
            await asyncio.sleep(time.monotonic() - start)
            start = time.monotonic()

    async def write_moves(self, work: Callable[[Tx], T]) -> T:
        """Commits the journal's moves. On PostgreSQL they have threads of their own."""
        return await self._write(self._move_writers, work)

    async def _write(self, threads: Executor, work: Callable[[Tx], T]) -> T:
        result, done = await self._run(threads, lambda tx: (work(tx), tx), write=True)
        if done.changes_for_this_server:
            self.on_changes(done.changes_for_this_server)
        for game in done.new_games:
            self.on_new_game(game)
        return result

    async def _run(self, threads: Executor, work: Callable[[Tx], T], *, write: bool) -> T:
        """Runs a transaction on a thread, and logs the start of an outage, with its cause, and its end."""
        kind = "moves" if write else "reads"
        try:
            async with (None if write else _callers_share.get()) or nullcontext():
                result = await asyncio.get_running_loop().run_in_executor(
                    threads, lambda: self.transact(work, write=write)
                )
        except Unavailable as error:
            if kind not in self._failing:
                log.error("The database is unavailable, so %s are refused: %s", kind, error)
            self._failing.add(kind)
            raise
        if kind in self._failing:
            self._failing.remove(kind)
            if not self._failing:
                log.info("The database works again.")
        return result
