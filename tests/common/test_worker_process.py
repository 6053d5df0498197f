import os
import signal

import uvloop

from pharaohs_tomb.common.worker_process import WorkerProcess


def test_the_caller_after_an_idle_worker_was_killed_gets_an_answer():
    async def scenario(worker):
        first = await worker.call(os.getpid)
        assert await worker.call(os.getpid) == first
        os.kill(first, signal.SIGKILL)
        try:
            assert await worker.call(os.getpid) not in (first, os.getpid())
        finally:
            worker.stop()

    uvloop.run(scenario(WorkerProcess()))
