import pytest


@pytest.fixture
def write(opened):
    """Runs a function of a transaction, at the moment `at` if that is given."""

    def run(work, *args, at=None, **kwargs):
        def timed(tx):
            tx.now = tx.now if at is None else at
            return work(tx, *args, **kwargs)

        return opened.transact(timed, write=True)

    return run
