"""Runs the command in a process of its own, forked from one that has done the imports.

Importing takes nine tenths of a start, and the tests make hundreds.
"""

import gc
import multiprocessing
import os
import subprocess
import sys
import tempfile
import threading
from contextlib import chdir
from functools import cache
from multiprocessing import connection, forkserver
from pathlib import Path

from pharaohs_tomb import features
from pharaohs_tomb.cli import main

from .world import MovableClock, world_of

features.install()

_IMPORTED_ONCE = [
    __name__,
    *(f"pharaohs_tomb.{name}" for name in ("cli.starting", "app", "web.serving", "db.postgres")),
    "uvloop",
]
# Starting one process polls all the others, and only one thread can read an exit code.
_polling = threading.Lock()


@cache
def _context():
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_IMPORTED_ONCE)
    # It finds this module through its working folder.
    with chdir(Path(__file__).parents[2]):
        forkserver.ensure_running()
    return context


@cache
def _usual_clock():
    folder = tempfile.TemporaryDirectory(prefix="tomb-clock-")
    clock = MovableClock(Path(folder.name, "usual"))
    clock.folder = folder  # which lasts as long as the clock
    return clock


class Fork:
    """As much of `subprocess.Popen` as the tests use. The three streams are paths."""

    def __init__(self, args, env, stdin, stdout, stderr, clock_file=None):
        """The command runs in the tests' world, at the usual time unless given a `clock_file`."""
        self.args = list(map(str, args))
        given = self.args, env, (stdin, stdout, stderr), clock_file or _usual_clock().file
        self._process = _context().Process(target=_be_the_command, args=given, daemon=True)
        with _polling:
            self._process.start()
        self.pid = self._process.pid
        self.terminate, self.kill = self._process.terminate, self._process.kill

    def poll(self):
        with _polling:
            return self._process.exitcode

    def wait(self, timeout):
        if not connection.wait([self._process.sentinel], timeout):
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()


def _be_the_command(args, env, streams, clock_file):
    gc.freeze()  # or the first collection would copy every shared page
    for number, (name, path) in enumerate(zip(("stdin", "stdout", "stderr"), streams, strict=True)):
        with Path(path).open("ab" if number else "rb") as file:
            os.dup2(file.fileno(), number)
        buffering = 1 if name == "stderr" else -1
        setattr(sys, name, os.fdopen(number, "w" if number else "r", buffering, closefd=False))
    os.environ.clear()
    os.environ.update(env)
    sys.argv = ["pharaohs-tomb", *args]
    main(world_of(clock_file))
