"""Running other programs from the scripts."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[2]
WINDOWS = os.name == "nt"


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    """Run a set-up step in the checkout. Its output is shown only if it fails."""
    try:
        result = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    except OSError as error:
        say(str(error))
        return False
    except KeyboardInterrupt:
        sys.exit("Stopped. Run the same command to carry on.")
    if result.returncode:
        say(result.stdout.decode(errors="replace").rstrip())
    return result.returncode == 0


def become(program: str | Path, *arguments: str) -> NoReturn:
    """Hand this process over to a program, so that signals and the exit status are its own."""
    if WINDOWS:
        # Windows has no exec. The console sends Ctrl+C to the child too, which decides when to stop.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call([program, *arguments]))
    os.execv(program, (program, *arguments))
