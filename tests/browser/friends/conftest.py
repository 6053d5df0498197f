from contextlib import ExitStack

import pytest

from tests.support.client import Client


@pytest.fixture
def sign_up(server):
    """Makes players who act through the API alone."""
    with ExitStack() as clients:
        yield lambda name, url=server.url: clients.enter_context(Client(url)).sign_up(name)
