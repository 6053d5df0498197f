"""A server and a browser of their own, for the tools in this folder."""

import contextlib
import functools
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.support.chromium import launch
from tests.browser.support.visitor import PHONE, Visitor
from tests.support.server import Server

# A name for loopback that the page takes for a real site's.
FAR_HOST = "tomb.test"
TALL_PHONE = {**PHONE, "viewport": {"width": 390, "height": 844}, "device_scale_factor": 2}
# How many times slower a phone's processor is taken to be.
SLOWDOWN = 4
WIDE_SCREEN = {"viewport": {"width": 1440, "height": 900}}


@contextlib.contextmanager
def studio():
    """Gives a function that makes visitors, and has their `server`."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "tomb.db") as server,
        sync_playwright() as playwright,
        launch(playwright, "--no-proxy-server", f"--host-resolver-rules=MAP {FAR_HOST} 127.0.0.1") as browser,
    ):
        visit = functools.partial(Visitor, browser, url=server.url, reduced_motion="no-preference")
        visit.server = server
        yield visit
