import pytest


@pytest.fixture
def write(opened):
    """Runs a function of a transaction."""
    return lambda work, *args, **kwargs: opened.transact(lambda tx: work(tx, *args, **kwargs), write=True)
