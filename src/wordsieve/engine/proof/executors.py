"""Who runs a proof's jobs: this machine's threads, or a Dask cluster."""

import logging
import math
import pickle
import threading
import time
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
_SECONDS_BETWEEN_COUNTS = 2


class Executor(Protocol):
    """Runs jobs. They obey the stop in force when they are submitted."""

    @property
    def size(self) -> int:
        """How many jobs run at once."""

    def submit(self, job: Job, *arguments: Any) -> Future[Any]: ...

    def close(self) -> None:
        """Drop the jobs that have not ended."""


class Threads:
    """Threads that share their tables, or the caller's own where there are none."""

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
        # Copies leave their caches behind.
        self._order = pickle.dumps((replace(position, words=replace(position.words)), memory))
        self._address, self._threads, self._counted = address, -1, -math.inf
        self._dismiss_the_dead()

    @property
    def size(self) -> int:
        """Counted afresh now and then, as workers come and go."""
        if time.monotonic() - self._counted > _SECONDS_BETWEEN_COUNTS:
            before, self._threads = self._threads, sum(self._client.nthreads().values())
            self._counted = time.monotonic()
            if before and not self._threads:
                logging.getLogger("wordsieve").warning(
                    "The cluster has no workers, so the search waits. Start one with: "
                    "dask worker %s",
                    self._address,
                )
        return max(2, self._threads)

    def submit(self, job: Job, *arguments: Any) -> Future[Any]:
        future: Future[Any] = self._executor.submit(
            _work, self._client.id, self._order, job, *arguments
        )
        return future

    def close(self) -> None:
        try:
            self._executor.shutdown(wait=False)
            if self._client.status == "running":
                self._client.run(_dismiss, {self._client.id}, on_error="ignore")
        finally:
            self._client.close()

    def _dismiss_the_dead(self) -> None:
        """A client that was killed never dismissed its jobs. Other proofs may still be running."""
        owners = set().union(*self._client.run(_owners, on_error="ignore").values())
        if owners:
            alive = self._client.run_on_scheduler(lambda dask_scheduler: [*dask_scheduler.clients])
            self._client.run(_dismiss, owners.difference(alive), on_error="ignore")


_tasks_by_client: dict[str, tuple[Tasks, work.Stop]] = {}
_lock = threading.Lock()


def _work(client: str, order: bytes, job: Job, *arguments: Any) -> Any:
    from distributed import get_worker

    with _lock:
        if client not in _tasks_by_client:
            position, memory = pickle.loads(order)
            tasks = Tasks(position, memory, get_worker().state.nthreads)
            _tasks_by_client[client] = tasks, work.Stop()
        tasks, stop = _tasks_by_client[client]
    with work.until(stop):
        return job(tasks, *arguments)


def _owners() -> list[str]:
    return list(_tasks_by_client)


def _dismiss(clients: set[str]) -> None:
    for client in clients:
        if entry := _tasks_by_client.pop(client, None):
            entry[1].set()
