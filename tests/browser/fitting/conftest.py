from contextlib import ExitStack

import pytest

from tests.browser.fitting.tour import TOWERING_NAME, Tour
from tests.support.client import Client


@pytest.fixture
def start_tour(visit, server):
    with ExitStack() as clients:

        def sign_up(name):
            return clients.enter_context(Client(server.url)).sign_up(name)

        def start(language="en", **options):
            return Tour(visit(locale=language, **options).sign_up(TOWERING_NAME), language, server, sign_up)

        yield start
