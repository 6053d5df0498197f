from contextlib import ExitStack

import pytest

from tests.support.client import Client
from tests.support.scenes import noon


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
