"""What both kinds of database offer: transactions, run on threads, and news of what they changed."""

import asyncio
import logging
import threading
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence, Sized
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import Any, Concatenate, ParamSpec, TypeVar

from ..common.clock import Clock
from ..common.refusals import Unavailable

P = ParamSpec("P")
T = TypeVar("T")
Row = tuple[Any, ...]
# Gets the ids of games, races and devices that changed, or None when any might have.
Listener = Callable[[Iterable[str] | None], None]

log = logging.getLogger(__name__)
READER_THREADS = 3


class CannotOpen(Exception):
    """The database can't be used. The message is one line for the host."""


class _HasToWrite(Exception):
    pass


def marks(values: Sized) -> str:
    """A `?` for each."""
    return ", ".join("?" * len(values))


class Tx(ABC):
    """An open transaction. Its SQL takes `?` for each argument."""

    def __init__(self, now: float, *, write: bool) -> None:
        self.now = now
        """The one moment at which all of it happens."""
        self.is_write = write
        self.could_write = False
        self.news_for_this_server: list[str] = []
        self.news_for_other_servers: list[str] = []

    @abstractmethod
    def rows(self, sql: str, *args: object) -> list[Row]: ...

    @abstractmethod
    def run(self, sql: str, *args: object) -> int:
        """Gives the number of rows changed."""

    @abstractmethod
    def chunks(self, sql: str, size: int) -> Iterator[list[Row]]:
        """The rows of a query too large to hold at once."""

    def row(self, sql: str, *args: object) -> Row | None:
        return next(iter(self.rows(sql, *args)), None)

    def value(self, sql: str, *args: object) -> Any:
        row = self.row(sql, *args)
        return row[0] if row else None

    def run_with_values(self, sql: str, rows: Sequence[Row]) -> int:
        """Runs one statement with `rows` in place of `{values}`."""
        values = "VALUES " + ", ".join([f"({marks(rows[0])})"] * len(rows))
        return self.run(sql.replace("{values}", values), *chain.from_iterable(rows))

    def may_write(self) -> bool:
        """For a read that finds something overdue to store.

        The read starts again as a write. If the database takes none, it starts once more, and is told no.
        """
        if self.could_write:
            raise _HasToWrite
        return self.is_write

    def announce(self, *ids: str) -> None:
        """After the commit, tells every server that these games, races or devices changed."""
        self.news_for_this_server += ids
        self.news_for_other_servers += ids


class Database(ABC):
    """Writes take turns, so a write transaction sees nothing change under it. Reads see one moment."""

    shared: bool
    """Whether other servers may use it too."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.on_news: Listener = lambda ids: None
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(READER_THREADS, "reader")
        self._this_thread = threading.local()
        self._failing = False

    @abstractmethod
    def transact(self, work: Callable[[Tx], T], *, write: bool) -> T:
        """Runs one transaction on this thread."""

    async def listen(self) -> None:  # noqa: B027
        """Passes other processes' news to `on_news`, until cancelled."""

    def close(self) -> None:
        self._readers.shutdown(cancel_futures=True)
        self._writer.shutdown(cancel_futures=True)

    async def read(self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs `work` with a transaction before its arguments. See `Tx.may_write`."""

        def reading(tx: Tx, could_write: bool) -> T:
            tx.could_write = could_write
            return work(tx, *args, **kwargs)

        def attempt(could_write: bool) -> Awaitable[T]:
            run = partial(self.transact, partial(reading, could_write=could_write), write=False)
            return asyncio.get_running_loop().run_in_executor(self._readers, run)

        try:
            return await attempt(could_write=True)
        except _HasToWrite:
            with suppress(Unavailable):
                return await self.write(work, *args, **kwargs)
        return await attempt(could_write=False)

    async def write(self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._write(lambda tx: work(tx, *args, **kwargs), brief=False)

    async def write_briefly(self, work: Callable[[Tx], T]) -> T:
        """For work that takes no longer than a few moves do."""
        return await self._write(work, brief=True)

    async def _commit(self, run: Callable[[], T], brief: bool) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._writer, run)

    async def _write(self, work: Callable[[Tx], T], *, brief: bool) -> T:
        run = partial(self.transact, lambda tx: (work(tx), tx.news_for_this_server), write=True)
        try:
            result, news = await self._commit(run, brief)
        except Unavailable as error:
            if not self._failing:
                log.error("The database is unavailable, so moves are refused: %s", error)
            self._failing = True
            raise
        if self._failing:
            log.info("The database works again.")
            self._failing = False
        if news:
            self.on_news(news)
        return result
