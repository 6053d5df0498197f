import pytest

from tests.support.postgres import Postgres


@pytest.fixture
def own_postgres():
    """Not the shared cluster, since other tests would notice its restarts."""
    with Postgres() as cluster:
        yield cluster
