"""Who runs a proof's jobs: this machine's threads, or a Dask cluster."""

import pickle
import threading
import uuid
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from typing import Any, Protocol

from wordsieve import work
from wordsieve.engine.position import Position
from wordsieve.engine.proof.tasks import Tasks
from wordsieve.errors import WordsieveError

Job = Callable[..., Any]
"""A method of `Tasks`."""


class Executor(Protocol):
    """Runs jobs. They obey the stop in force when they are submitted."""

    size: int
    """How many jobs run at once."""
    batch: int
    """How many quick guesses make a job worth sending."""

    def submit(self, job: Job, *arguments: Any) -> Future[Any]: ...

    def close(self) -> None:
        """Drop the jobs that have not ended."""


class Threads:
    """Threads that share their tables, or the caller's own where there are none."""

    batch = 4

    def __init__(self, position: Position, memory: int, size: int) -> None:
        self.size = size
        self._tasks = Tasks(position, memory, size)
        self._pool = work.executor(size)

    def submit(self, job: Job, *arguments: Any) -> Future[Any]:
        return self._pool.submit(job, self._tasks, *arguments)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


class Cluster:
    """Dask workers, each with tables of its own. Dask reruns the jobs of one that is lost."""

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
        # Copies leave their caches behind, and the token keeps each run's tables apart.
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


_tasks_by_order: dict[bytes, tuple[Tasks, work.Stop]] = {}
_lock = threading.Lock()


def _work(order: bytes, job: Job, *arguments: Any) -> Any:
    from distributed import get_worker

    with _lock:
        if order not in _tasks_by_order:
            position, memory, _ = pickle.loads(order)
            for stale in list(_tasks_by_order):  # A client that was killed never dismissed its own.
                _dismiss(stale)
            _tasks_by_order[order] = (
                Tasks(position, memory, get_worker().state.nthreads),
                work.Stop(),
            )
        tasks, stop = _tasks_by_order[order]
    with work.until(stop):
        return job(tasks, *arguments)


def _dismiss(order: bytes) -> None:
    if entry := _tasks_by_order.pop(order, None):
        entry[1].set()
