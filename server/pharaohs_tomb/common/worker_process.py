"""A worker process at a low priority, for slow work that would otherwise hold up the server.

Run as a module, this is that process: calls come in on stdin, and results go out, each after its length.
"""

import asyncio
import logging
import os
import pickle
import signal
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple, cast

from .refusals import Failed

log = logging.getLogger(__name__)

_LENGTH_BYTES = 4
Args = TypeVarTuple("Args")
Result = TypeVar("Result")


class WorkerProcess:
    """Runs calls one at a time in another process, which is started when it is needed."""

    def __init__(self) -> None:
        self._process: Process | None = None

    async def call(
        self, function: Callable[[*Args], Result], *args: *Args, repeatable: bool = True
    ) -> Result:
        """Runs a function in the process and gives its result. Raises Failed.

        The process imports the function's module, so that should import little.
        A call that is not `repeatable` fails if the process has died, since it may have run.
        """
        question = pickle.dumps((function, args))
        try:
            if repeatable and (idle := self._process):
                # That it was killed while idle shows for certain only when it fails to answer.
                try:
                    return cast(Result, await self._ask(question))
                except (OSError, EOFError):
                    if self._process is not idle:  # `stop` ended it on purpose
                        raise
                    self.stop()
            return cast(Result, await self._ask(question))
        except BaseException as error:
            self.stop()  # an answer that comes late must not reach the next caller
            if not isinstance(error, OSError | EOFError):
                raise
            log.error("The process that ran %s broke off: %s", function.__name__, error)
            raise Failed("The work broke off. Try again.") from error

    def stop(self) -> None:
        """Ends the process until the next call."""
        if self._process:
            with suppress(ProcessLookupError):
                self._process.kill()
        self._process = None

    async def _ask(self, question: bytes) -> Any:
        if self._process is None:
            command = sys.executable, "-P", "-m", __name__
            self._process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
        calls, results = self._process.stdin, self._process.stdout
        assert calls and results
        if self._process.returncode is not None:
            raise EOFError(f"it ended with code {self._process.returncode}")
        calls.write(question)
        return pickle.loads(
            await results.readexactly(int.from_bytes(await results.readexactly(_LENGTH_BYTES)))
        )


def _serve() -> None:
    # A terminal's Ctrl+C is for the server, which then ends this.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    with suppress(EOFError, BrokenPipeError), open(sys.stdout.fileno(), "wb", closefd=False) as results:
        while True:
            function, args = pickle.load(sys.stdin.buffer)
            result = pickle.dumps(function(*args))
            results.write(len(result).to_bytes(_LENGTH_BYTES) + result)
            results.flush()


if __name__ == "__main__":
    _serve()
