"""Finds and starts Chromium."""

import os
import shutil
from pathlib import Path

ROOT = Path(__file__).parents[3]
NAMES = ("chromium", "chromium-browser", "google-chrome")
# The browser has no business with any server but the one under test.
QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


def find_chromium(playwright):
    """The browser's path, or None if there is none."""
    if named := os.environ.get("PHARAOHS_TOMB_CHROMIUM"):
        return named
    for folder in (None, ROOT / ".tools" / "bin"):
        for name in NAMES:
            if found := shutil.which(name, path=folder):
                return found
    own = playwright.chromium.executable_path
    return own if Path(own).exists() else None


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=QUIET_FLAGS)
