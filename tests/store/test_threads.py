import asyncio
import threading
from contextlib import closing

from pharaohs_tomb.common.clock import Clock
from pharaohs_tomb.db import sqlite


def test_a_row_of_long_writes_does_not_keep_a_move_waiting(tmp_path):
    order = []

    async def keep_writing(database):
        for _ in range(20):
            await database.write(lambda tx: order.append("long"))

    async def scenario(database):
        move = database.write_moves(lambda tx: order.append("move"))
        await asyncio.gather(keep_writing(database), keep_writing(database), move)

    with closing(sqlite.Sqlite(tmp_path / "tomb.db", Clock())) as database:
        asyncio.run(scenario(database))
    assert order.index("move") <= 4


def test_a_write_whose_caller_has_gone_still_holds_the_connection_and_tells_its_news(tmp_path):
    begun, may_end, news = threading.Event(), threading.Event(), []

    def slow(tx):
        begun.set()
        may_end.wait(60)
        tx.notify("changed")

    async def scenario(database):
        database.on_changes = news.extend
        abandoned = asyncio.create_task(database.write(slow))
        await asyncio.to_thread(begun.wait)
        abandoned.cancel()
        await asyncio.wait([abandoned])
        move = asyncio.create_task(database.write_moves(lambda tx: "stored"))
        await asyncio.sleep(0)
        may_end.set()
        assert (await move, news) == ("stored", ["changed"])

    with closing(sqlite.Sqlite(tmp_path / "tomb.db", Clock())) as database:
        asyncio.run(scenario(database))


def test_one_callers_reads_leave_a_thread_for_another(opened):
    released = threading.Event()

    async def read(caller, work):
        opened.read_for(caller)
        return await opened.read(work)

    async def scenario():
        flood = [read("greedy", lambda tx: released.wait(10)) for _ in range(20)]
        *waited, _ = await asyncio.gather(*flood, read("another", lambda tx: released.set()))
        assert all(waited)

    asyncio.run(scenario())
