import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

pytest.register_assert_rewrite("tests.browser.support")

from tests.browser.support.chromium import find_chromium, launch  # noqa: E402
from tests.browser.support.days import Days  # noqa: E402
from tests.browser.support.proxy import SilentProxy  # noqa: E402
from tests.browser.support.visitor import AXE, Visitor  # noqa: E402
from tests.support.client import Client  # noqa: E402


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


# Playwright keeps an event loop running in this thread, so it must be gone before other tests start theirs.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        if not find_chromium(playwright):
            lacking("Chromium")
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, server):
    """Makes visitors, of the shared server unless given a `url`. A console error fails the test."""
    visitors = []

    def new_visitor(url=server.url, **options):
        visitors.append(Visitor(browser, url, **options))
        return visitors[-1]

    yield new_visitor
    errors = [error for visitor in visitors for error in visitor.unexpected_errors()]
    for visitor in visitors:
        visitor.context.close()
    assert errors == []


@pytest.fixture
def sign_up(server):
    """Makes players who act through the API alone."""
    with ExitStack() as clients:
        yield lambda name, url=server.url: clients.enter_context(Client(url)).sign_up(name)


@pytest.fixture
def axe():
    """Needed by a test that calls `assert_accessible`."""
    if not AXE.exists():
        lacking("axe-core")


@pytest.fixture
def proxy(server):
    with SilentProxy(server.port) as silent:
        yield silent


@pytest.fixture
def days(start_server, visit, sign_up):
    """It begins at noon on Monday 1 March 2027."""
    days = Days(start_server(), visit, sign_up)
    days.turn_to("2027-03-01")
    return days
