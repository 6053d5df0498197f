"""Waiting for a condition."""

import time

POLL_SECONDS = 0.02


def wait_until(condition, timeout=20, what=None, every=POLL_SECONDS):
    """Gives the condition's first true result."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what or condition}"
        time.sleep(every)
    return result
