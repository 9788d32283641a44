"""Spread a kernel over the cores. Numba's own `parallel` can abort when two threads call it."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

_WORTH_A_THREAD = 2_000_000
_CELLS_A_CALL = 20_000_000
"""Compiled code ignores Ctrl-C, so no call gets more than a moment's work."""


def cores() -> int:
    """How many cores this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def over_range(
    work: Callable[[int, int], None], count: int, cells: int, threads: int | None = None
) -> None:
    """Call `work(start, stop)` on slices of `range(count)`, which has `cells` of work in all."""
    threads = threads or cores()
    if cells < _WORTH_A_THREAD:
        work(0, count)
        return
    step = -(-count // max(threads, cells // _CELLS_A_CALL))
    with ThreadPoolExecutor(threads, "kernel") as pool:
        list(pool.map(lambda start: work(start, min(start + step, count)), range(0, count, step)))
