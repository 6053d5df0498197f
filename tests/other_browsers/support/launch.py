"""Starts Firefox and WebKit. Whatever they ask of a host other than 127.0.0.1 goes to the given proxy."""

import io
import os
import subprocess
from collections.abc import Callable
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest
from PIL import Image, ImageGrab
from selenium import webdriver

from tests.support.programs import find, require

QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,
    # What the proxy refuses must not be tried without it.
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    # Spare processes would cost more than the pages do.
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "browser.newtab.preload": False,
}


class Browser(NamedTuple):
    driver: webdriver.Remote
    screenshot: Callable[[], Image.Image]


def environment(folder, **extra):
    """A home of its own, and no proxy or desktop of this machine's."""
    kept = {name: os.environ[name] for name in ("PATH", "TZ") if name in os.environ}
    return {**kept, "HOME": str(folder), "LANG": "C.UTF-8", **extra}


def local(options, proxy_port):
    address = f"127.0.0.1:{proxy_port}"
    options.proxy = webdriver.Proxy({"httpProxy": address, "sslProxy": address, "noProxy": ["127.0.0.1"]})
    return options


@contextmanager
def firefox(folder, proxy_port):
    options = local(webdriver.FirefoxOptions(), proxy_port)
    options.binary_location = find("firefox-esr") or require("firefox")
    options.add_argument("--headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    env = environment(folder, MOZ_HEADLESS_WIDTH="720", MOZ_HEADLESS_HEIGHT="520")
    service = webdriver.FirefoxService(require("geckodriver"), env=env)
    with webdriver.Firefox(options, service) as driver:
        yield Browser(driver, lambda: Image.open(io.BytesIO(driver.get_screenshot_as_png())))


@contextmanager
def display():
    """An X server on a free display, whose name is given."""
    command = [require("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def mini_browser():
    """It comes with WebKit's library, and is not on the PATH."""
    found = sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    return str(found[-1]) if found else pytest.skip("WebKit's MiniBrowser is not installed")


def photograph(driver, display):
    """The page, from the screen itself: the driver's own screenshot sometimes never comes."""
    width, height, bottom = driver.execute_script("return [innerWidth, innerHeight, outerHeight]")
    return ImageGrab.grab((0, bottom - height, width, bottom), xdisplay=display)


@contextmanager
def webkit(folder, proxy_port):
    options = local(webdriver.WebKitGTKOptions(), proxy_port)
    options.binary_location = mini_browser()
    options.add_argument("--automation")
    with display() as name:
        # With no GPU, compositing is emulated at several times the cost.
        env = environment(folder, DISPLAY=name, WEBKIT_DISABLE_COMPOSITING_MODE="1", NO_AT_BRIDGE="1")
        service = webdriver.WebKitGTKService(require("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            yield Browser(driver, lambda: photograph(driver, name))
