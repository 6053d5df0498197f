"""What both kinds of database offer: transactions, run on threads, and news of what they changed."""

import asyncio
import logging
import threading
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial, wraps
from itertools import chain
from typing import Any, Concatenate, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
Row = tuple[Any, ...]
# Gets the ids of games and races that changed, or None when any might have.
Listener = Callable[[Iterable[str] | None], None]

log = logging.getLogger(__name__)
READER_THREADS = 3


class CannotOpen(Exception):
    """The database can't be used. The message is one line for the host."""


class Unavailable(Exception):
    """The database failed, and the transaction is certainly not stored."""


class Uncertain(Unavailable):
    """The database failed while committing, so the transaction may be stored."""


class Conflict(Exception):
    """A row that the transaction relied on has changed. Nothing is stored."""


class Tx(ABC):
    """An open transaction. Its SQL takes `?` for each argument."""

    def __init__(self) -> None:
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
        marks = f"({', '.join('?' * len(rows[0]))})"
        values = "VALUES " + ", ".join([marks] * len(rows))
        return self.run(sql.replace("{values}", values), *chain.from_iterable(rows))

    def announce(self, *ids: str) -> None:
        """After the commit, tells every server that these games or races changed."""
        self.news_for_this_server += ids
        self.news_for_other_servers += ids


class Database(ABC):
    """Writes take turns, so a write transaction sees nothing change under it. Reads see one moment."""

    shared: bool
    """Whether other servers may use it too."""

    def __init__(self) -> None:
        self.on_news: Listener = lambda ids: None
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(READER_THREADS, "reader")
        self._this_thread = threading.local()
        self._failing = False

    @abstractmethod
    def transact(self, work: Callable[[Tx], T], *, write: bool) -> T:
        """Runs one transaction on this thread."""

    async def listen(self) -> None:  # noqa: B027
        """Passes other servers' news to `on_news`, until cancelled."""

    def close(self) -> None:
        self._readers.shutdown(cancel_futures=True)
        self._writer.shutdown(cancel_futures=True)

    async def read(self, work: Callable[[Tx], T]) -> T:
        run = partial(self.transact, work, write=False)
        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    async def _commit(self, run: Callable[[], T], brief: bool) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._writer, run)

    async def write(self, work: Callable[[Tx], T], *, brief: bool = False) -> T:
        """`brief` promises that the work itself takes no longer than a few moves do."""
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


def reading(work: Callable[Concatenate[Tx, P], T]) -> Callable[Concatenate[Database, P], Awaitable[T]]:
    """Turns a function of a transaction into one of a database, which runs it as one read."""

    @wraps(work)
    def run(database: Database, /, *args: P.args, **kwargs: P.kwargs) -> Awaitable[T]:
        return database.read(lambda tx: work(tx, *args, **kwargs))

    return run


def writing(work: Callable[Concatenate[Tx, P], T]) -> Callable[Concatenate[Database, P], Awaitable[T]]:
    """Like `reading`, for one write."""

    @wraps(work)
    def run(database: Database, /, *args: P.args, **kwargs: P.kwargs) -> Awaitable[T]:
        return database.write(lambda tx: work(tx, *args, **kwargs))

    return run
