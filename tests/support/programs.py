"""Finding the programs that tests need."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def find(name):
    debian_postgres = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    folders = [*debian_postgres, os.environ.get("PATH", ""), "/usr/sbin", ROOT / ".tools" / "bin"]
    return shutil.which(name, path=os.pathsep.join(map(str, folders)))


def require(name):
    """The program's path. Without it the test is skipped, which in CI is a failure."""
    path = find(name)
    if path is None:
        pytest.skip(f"{name} is not installed")
    return path
