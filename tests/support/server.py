"""A real server process."""

import os
import re
import secrets
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from .forks import Fork
from .programs import ROOT
from .waiting import wait_until
from .world import MovableClock

COMMAND = [shutil.which("pharaohs-tomb", path=str(Path(sys.executable).parent))]


def environment(extra=None):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PHARAOHS_TOMB_")}
    return inherited | (extra or {})


def run_forked(*args, typed="", clock=None):
    """Runs the command to its end with `typed` as its input, and in the tests' world if given a `clock`."""
    with tempfile.TemporaryDirectory(prefix="tomb-streams-") as folder:
        stdin, stdout, stderr = (Path(folder, name) for name in ("stdin", "stdout", "stderr"))
        stdin.write_text(typed)
        process = Fork(args, environment(), stdin, stdout, stderr, clock and clock.file)
        try:
            code = process.wait(120)
        finally:
            process.kill()
        return subprocess.CompletedProcess(process.args, code, stdout.read_text(), stderr.read_text())


def run_command(*args, env=None, stdin=subprocess.DEVNULL):
    """With `env` or `stdin`, it starts the installed command afresh."""
    if not env and stdin == subprocess.DEVNULL:
        return run_forked(*args)
    command = [*COMMAND, *map(str, args)]
    return subprocess.run(
        command, stdin=stdin, capture_output=True, text=True, timeout=120, env=environment(env)
    )


def only_error(done):
    """The one line of a command that failed."""
    assert done.returncode != 0
    (line,) = (done.stdout + done.stderr).splitlines()
    return line


_CLOCKS = tempfile.TemporaryDirectory(prefix="tomb-clocks-")


@cache
def clock_of(database):
    """All servers on one database keep one time, over restarts too."""
    return MovableClock(Path(_CLOCKS.name, secrets.token_hex()))


class Server:
    """Unless given a `command`, it runs in the tests' world, and `clock` moves its time.

    With a `command` or an `env`, Python starts afresh, since a variable may decide what is loaded.
    """

    def __init__(self, database, *flags, env=None, limits=False, backups=False, command=None):
        self.database = database
        self.port = 0
        self.process = None
        self.clock = None if command else clock_of(str(database))
        if env and not command:
            command = [sys.executable, "-m", "tests.support.world", self.clock.file]
            env = {"PYTHONPATH": str(ROOT), **env}
        self._command = command
        # Or every test would wait for a worker process to make one.
        backups = [] if backups or "--backup-dir" in flags else ["--backup-keep", 0]
        self._flags = ["--database", database, *backups, *flags, *([] if limits else ["--no-rate-limits"])]
        self._env = environment(env)
        self._earlier_output = ""
        self._output = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def pid(self):
        return self.process.pid

    def log(self):
        """Everything printed so far, over all restarts."""
        return self._earlier_output + self._this_runs_output()

    def _this_runs_output(self):
        return self._output.read_text(errors="replace") if self._output else ""

    def launch(self):
        """Starts the process without waiting for it."""
        descriptor, name = tempfile.mkstemp(prefix="tomb-log-")
        self._output = Path(name)
        flags = [*self._flags, "--port", self.port]
        if self._command:
            command = list(map(str, [*self._command, *flags]))
            self.process = subprocess.Popen(command, stdout=descriptor, stderr=descriptor, env=self._env)
        else:
            self.process = Fork(flags, self._env, os.devnull, name, name, self.clock.file)
        os.close(descriptor)
        return self

    def wait_until_listening(self):
        def announced():
            assert self.process.poll() is None, f"The server ended:\n{self.log()}"
            return re.search(r"is at http://\S+:(\d+)\n", self._this_runs_output())

        self.port = int(wait_until(announced, 60, "the server's address")[1])
        return self

    def start(self):
        return self.launch().wait_until_listening()

    def stop(self):
        """SIGTERM. Gives the exit code."""
        return self._end(self.process.terminate)

    def kill(self):
        return self._end(self.process.kill)

    def _end(self, signal):
        signal()
        try:
            return self.process.wait(30)
        finally:
            self.process.kill()
            self._earlier_output = self.log()
            if self._output:
                self._output.unlink()
                self._output = None

    def restart(self):
        self.stop()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
