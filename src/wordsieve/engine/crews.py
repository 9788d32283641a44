"""Who runs a proof's jobs: this machine's threads, or a Dask cluster."""

import pickle
import threading
import uuid
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import Any, Protocol

from wordsieve.engine.position import Position
from wordsieve.engine.workshop import Workshop
from wordsieve.errors import WordsieveError

Job = Callable[..., Any]
"""A method of `Workshop`."""


class Crew(Protocol):
    """Runs jobs on a workshop."""

    size: int
    """How many jobs run at once."""
    batch: int
    """How many quick guesses make a job worth sending."""

    def submit(self, job: Job, *arguments: Any) -> Future[Any]: ...

    def close(self) -> None:
        """Halt the jobs that still run."""


class Threads:
    """Threads that share one workshop."""

    batch = 4

    def __init__(self, position: Position, memory: int, size: int) -> None:
        self.size = size
        self._workshop = Workshop(position, memory, size)
        self._pool = ThreadPoolExecutor(size, "search")

    def submit(self, job: Job, *arguments: Any) -> Future[Any]:
        return self._pool.submit(job, self._workshop, *arguments)

    def close(self) -> None:
        self._workshop.stop[0] = 1
        self._pool.shutdown(cancel_futures=True)


class Cluster:
    """Dask workers, each with a workshop of its own. Dask reruns the jobs of one that is lost."""

    batch = 32

    def __init__(self, position: Position, memory: int, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise WordsieveError(
                "A cluster needs Dask. Install wordsieve with its extra: pip install '.[cluster]'"
            ) from None
        try:
            self._client = Client(address, timeout=5, set_as_default=False)
        except (OSError, ValueError) as error:
            raise WordsieveError(f"No Dask scheduler answers at {address}: {error}") from None
        self._executor = self._client.get_executor(pure=False)
        # Copies leave their caches behind, and the token keeps each run's workshops apart.
        bare = replace(position, words=replace(position.words))
        self._order = pickle.dumps((bare, memory, uuid.uuid4()))
        self.size = max(2, sum(self._client.nthreads().values()))

    def submit(self, job: Job, *arguments: Any) -> Future[Any]:
        future: Future[Any] = self._executor.submit(_work, self._order, job, *arguments)
        return future

    def close(self) -> None:
        try:
            self._executor.shutdown(wait=False)
            if self._client.status == "running":
                self._client.run(_dismiss, self._order, on_error="ignore")
        finally:
            self._client.close()


_workshops: dict[bytes, Workshop] = {}
_lock = threading.Lock()


def _work(order: bytes, job: Job, *arguments: Any) -> Any:
    from distributed import get_worker

    with _lock:
        if order not in _workshops:
            position, memory, _ = pickle.loads(order)
            for stale in list(_workshops):  # A client that was killed never dismissed its own.
                _dismiss(stale)
            _workshops[order] = Workshop(position, memory, get_worker().state.nthreads)
        workshop = _workshops[order]
    return job(workshop, *arguments)


def _dismiss(order: bytes) -> None:
    if workshop := _workshops.pop(order, None):
        workshop.stop[0] = 1
