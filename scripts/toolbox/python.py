"""The checkout's virtual environment, kept in step with the lock files."""

from __future__ import annotations

import hashlib
import shutil
import sys
from pathlib import Path

from .shell import ROOT, WINDOWS, become, say, succeeds

OLDEST_PYTHON = (3, 11)
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = BIN / ("python.exe" if WINDOWS else "python")


def install_game() -> None:
    require_recent_python()
    _create_venv()
    locks = ["requirements/runtime.txt", "requirements/build.txt"]
    _pip_install("packages", locks, "--require-hashes", *(f"--requirement={lock}" for lock in locks))
    _pip_install("game", ["pyproject.toml"], "--no-deps", "--no-build-isolation", "--editable=.")


def install_dev_tools() -> None:
    install_game()
    lock = "requirements/dev.txt"
    _pip_install("tools", [lock], "--require-hashes", f"--requirement={lock}")


def fingerprint(files: list[str]) -> str:
    return hashlib.sha256(b"".join((ROOT / file).read_bytes() for file in files)).hexdigest()


def recorded(stamp: Path) -> str | None:
    return stamp.read_text(encoding="utf-8") if stamp.exists() else None


def require_recent_python() -> None:
    """Where python3 is old, as on macOS, a newer one is often installed beside it."""
    if sys.version_info >= OLDEST_PYTHON:
        return
    for minor in range(OLDEST_PYTHON[1], 20):
        newer = shutil.which(f"python3.{minor}")
        if newer and succeeds(newer, "--version"):
            become(newer, *sys.argv)
    sys.exit(f"Pharaoh's Tomb needs Python 3.11 or later, and this is {sys.version.split()[0]}.")


def _create_venv() -> None:
    # An environment holds absolute paths, so one that was moved or has lost its Python is made again.
    stamp = VENV / "made-for"
    if PYTHON.exists() and recorded(stamp) == str(ROOT):
        return
    broken = stamp.exists() or not PYTHON.exists()
    say("Making a Python environment in .venv")
    if broken and not succeeds(sys.executable, "-m", "venv", "--without-pip", "--clear", VENV):
        sys.exit(f"Could not make {VENV}. Is the checkout writable?")
    # Debian leaves ensurepip out of its Python, but the system's pip can stand in.
    if not (
        succeeds(PYTHON, "-m", "ensurepip")
        or succeeds(sys.executable, "-m", "pip", "--python", PYTHON, "install", "pip")
    ):
        sys.exit("This Python comes without pip. On Debian or Ubuntu: sudo apt install python3-venv")
    stamp.write_text(str(ROOT), encoding="utf-8")


def _pip_install(name: str, inputs: list[str], *arguments: str) -> None:
    stamp, wanted = VENV / f"installed-{name}", fingerprint(inputs)
    if recorded(stamp) == wanted:
        return
    say(f"Installing from {' and '.join(inputs)}")
    if not succeeds(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", *arguments):
        sys.exit("Installing failed, for the reason above. The first start needs a network connection.")
    stamp.write_text(wanted, encoding="utf-8")
