"""A process for slow thinking, which neither holds the server's interpreter nor takes its core."""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import PIPE, Process


async def start(module: str) -> Process:
    """Runs a module of this package, with pipes to its stdin and from its stdout."""
    return await asyncio.create_subprocess_exec(sys.executable, "-P", "-m", module, stdin=PIPE, stdout=PIPE)


def give_way() -> None:
    """The first call in such a process."""
    signal.signal(
        signal.SIGINT, signal.SIG_IGN
    )  # a terminal's Ctrl+C is for the server, which then ends this
    if sys.platform != "win32":
        os.nice(10)
