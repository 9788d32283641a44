"""Polling that fails in the end, and never hangs."""

import time

# The first search may have to compile.
PATIENCE_SECONDS = 120


def polling(pause=0.02):
    """Loop over this, and break once the wait is over. It raises if that takes too long."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        yield
        time.sleep(pause)
    raise TimeoutError(f"Still waiting after {PATIENCE_SECONDS} seconds.")


def wait_for(look, is_ready=bool):
    """The first result of `look` that is ready."""
    return next(seen for _ in polling() if is_ready(seen := look()))
