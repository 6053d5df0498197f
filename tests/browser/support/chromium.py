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
DISABLED_FEATURES = [
    # Each context has an unseen window, whose toolbar would cost as much as the page under test.
    *("InitialWebUI", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIReloadButton"),
    "SpareRendererForSitePerProcess",
    # This list replaces Playwright's own, so it repeats those that call out or disturb a test.
    *("AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PreconnectToSearch", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect"),
    *("DestroyProfileOnBrowserClose", "ThirdPartyStoragePartitioning"),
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


def launch(playwright, *more_flags):
    flags = [*QUIET_FLAGS, f"--disable-features={','.join(DISABLED_FEATURES)}", *more_flags]
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=flags)
