from contextlib import ExitStack

import pytest

from tests.support.client import Client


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
