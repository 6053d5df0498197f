"""Real servers and databases. Any traceback in a server's log fails the test that started it."""

import os
from contextlib import ExitStack, closing, contextmanager
from itertools import count

import pytest

from pharaohs_tomb.db.opening import open_database
from tests.support.client import Client
from tests.support.postgres import Postgres
from tests.support.scenes import noon
from tests.support.server import Server
from tests.support.world import rewind_seeds, usual_time

KINDS = ["sqlite", "postgres"]
# These need outside programs other than Chromium, or take long for what they are likely to find.
THOROUGH = (
    *("tests/hosting/", "tests/other_browsers/", "tests/faults/", "tests/fuzz/", "tests/bench/"),
    *("tests/browser/fitting/", "tests/browser/wandering/", "tests/cli/test_awkward_folders.py"),
)


def pytest_addoption(parser):
    parser.addoption("--everyday", action="store_true", help="leave out what only `scripts/test --all` runs")


def is_thorough(item):
    parameters = getattr(getattr(item, "callspec", None), "params", {})
    on_postgres = "postgres" in item.fixturenames or "postgres" in map(str, parameters.values())
    return on_postgres or item.nodeid.startswith(THOROUGH) or item.get_closest_marker("thorough")


def pytest_configure(config):
    config.addinivalue_line("markers", "thorough: only `scripts/test --all` runs it")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--everyday"):
        config.hook.pytest_deselected(items=list(filter(is_thorough, items)))
        items[:] = [item for item in items if not is_thorough(item)]


@contextmanager
def checked(server):
    with server:
        yield server
    assert "Traceback" not in server.log(), server.log()


def new_database(kind, request):
    if kind == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return str(request.getfixturevalue("tmp_path_factory").mktemp("database") / "tomb.db")


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(params=KINDS)
def database(request):
    """An empty database of each kind."""
    return new_database(request.param, request)


@pytest.fixture
def opened(database):
    with closing(open_database(database)) as opened:
        yield opened


@pytest.fixture(scope="session")
def shared_clocks():
    return []


@pytest.fixture(autouse=True)
def usual_world(shared_clocks):
    """Or a test's day and tiles would depend on the tests that used a shared server before it."""
    for clock in shared_clocks:
        clock.set(usual_time())
        rewind_seeds(clock)


@pytest.fixture(scope="session")
def server(request, shared_clocks):
    """One server on SQLite, shared by tests that need no flags and leave it running."""
    with checked(Server(new_database("sqlite", request))) as shared:
        shared_clocks.append(shared.clock)
        yield shared


@pytest.fixture(scope="session")
def postgres_server(request, shared_clocks):
    with checked(Server(new_database("postgres", request))) as shared:
        shared_clocks.append(shared.clock)
        yield shared


@pytest.fixture(params=KINDS)
def any_server(request):
    """The shared server on each kind of database."""
    return request.getfixturevalue("server" if request.param == "sqlite" else "postgres_server")


@pytest.fixture
def start_server(tmp_path):
    numbers = count()

    with ExitStack() as servers:

        def start(*flags, database=None, **options):
            server = Server(database or tmp_path / f"tomb-{next(numbers)}.db", *flags, **options)
            return servers.enter_context(checked(server))

        yield start


@pytest.fixture
def visitor(any_server):
    """Makes clients of the shared server that have no player yet."""
    with ExitStack() as clients:
        yield lambda **options: clients.enter_context(Client(any_server.url, **options))


@pytest.fixture
def ann(visitor):
    return visitor().sign_up("Ann")


@pytest.fixture
def bob(visitor):
    return visitor().sign_up("Bob")


@pytest.fixture
def nobody(visitor):
    return visitor()


@pytest.fixture
def site(start_server, database):
    """A server of the test's own, with `person(name)`. It is noon on Monday 1 March 2027."""
    server = start_server(database=database)
    server.clock.set(noon("2027-03-01"))
    with ExitStack() as clients:
        server.person = lambda name, **body: clients.enter_context(Client(server.url)).sign_up(name, **body)
        yield server


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI skips nothing: {report.longrepr}"
    return report
