import asyncio

import pytest

from pharaohs_tomb.common.refusals import TooFast
from pharaohs_tomb.core.live.workers import FairQueue


def served(callers, cancelled=()):
    """The order in which they are served, while the first holds the only place until all have asked."""

    async def scenario():
        turns, order, all_have_asked = FairQueue("jobs", at_once=1, most_waiting=4), [], asyncio.Event()

        async def job(caller):
            async with turns.take(caller):
                await all_have_asked.wait()
                order.append(caller)

        tasks = [asyncio.create_task(job(caller)) for caller in callers]
        await asyncio.sleep(0)
        for number in cancelled:
            tasks[number].cancel()
        all_have_asked.set()
        outcomes = await asyncio.gather(*tasks, return_exceptions=True)
        await job("!")
        return "".join(order), [number for number, each in enumerate(outcomes) if isinstance(each, TooFast)]

    return asyncio.run(scenario())


def test_a_newcomer_waits_for_one_job_of_a_flood_and_only_the_flood_is_refused():
    assert served("aaaaaaabcb") == ("abcabaaa!", [5, 6])


@pytest.mark.parametrize(
    ("cancelled", "order"), [([0], "bac!"), ([1], "abc!"), ([2], "aca!"), ([0, 1, 2, 3], "!")]
)
def test_a_caller_who_leaves_holds_nobody_up(cancelled, order):
    assert sorted(served("aabc", cancelled)[0]) == sorted(order)
