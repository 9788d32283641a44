"""One run of a proof: hands out jobs, keeps the ledger, and watches the clock."""

import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice
from types import TracebackType
from typing import Any, Self, TypeVar

from wordsieve.engine.position import Position
from wordsieve.engine.proof.checkpoint import Checkpoint, Ledger
from wordsieve.engine.proof.executors import Cluster, Executor, Job, Threads
from wordsieve.engine.proof.options import SearchOptions
from wordsieve.engine.results import Progress
from wordsieve.engine.search.solver import load_kernels
from wordsieve.errors import WordsieveError
from wordsieve.work import THREADS, Cancelled, Stop, cores, until

Name = TypeVar("Name")

GRACE = 0.6
"""Seconds past the time limit that a search may take to find its first tree."""
_TICK = 0.1


class Dispatcher:
    """A context that ends quietly on Ctrl-C, a cancel or the time limit, with its ledger saved."""

    def __init__(
        self, position: Position, options: SearchOptions, guess: str | None, top: int
    ) -> None:
        self.options = options
        self.interrupted = False
        self.progress: Callable[[], Progress] = lambda: Progress("Starting", 0, 1)
        self._checkpoint = options.checkpoint and Checkpoint(
            options.checkpoint, position, guess, top
        )
        self.ledger = self._checkpoint.load() if self._checkpoint else Ledger()
        self._save(now=True)
        self._position = position
        if not options.scheduler:
            load_kernels()
        self._prepare()
        self._started, self._shown = time.monotonic(), 0.0
        self._latest = Progress("Starting", 0, 1)

    def __enter__(self) -> Self:
        self._scope.__enter__()
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: object, traceback: TracebackType | None
    ) -> bool:
        self.interrupted = kind is KeyboardInterrupt
        self._halt()
        self._save(now=True)
        return kind in (KeyboardInterrupt, Cancelled)

    def start_afresh(self) -> None:
        """Drop the jobs that are still running, and all tables. The ledger and the clock stay."""
        self._halt()
        self._prepare()
        self._scope.__enter__()

    def run(
        self, job: Job, work: Iterable[tuple[Name, tuple[Any, ...]]]
    ) -> Iterator[tuple[Name, Any]]:
        """Each name with its job's result. Work is drawn late, so it can use earlier results."""
        waiting = iter(work)
        running: dict[Future[Any], Name] = {}
        while True:
            if self._is_over() or self._stop.is_set():
                raise Cancelled
            for name, arguments in islice(waiting, max(0, 2 * self.executor.size - len(running))):
                running[self.executor.submit(job, *arguments)] = name
            if not running:
                return
            finished, _ = wait(running, _TICK, FIRST_COMPLETED)
            for future in [future for future in running if future in finished]:
                yield running.pop(future), self._result(future)

    def _prepare(self) -> None:
        position, options = self._position, self.options
        self.executor: Executor = (
            Cluster(position, options.memory, options.scheduler)
            if options.scheduler
            else Threads(position, options.memory, options.jobs or cores())
        )
        # Inline, a job holds the only thread, so the job itself must watch the clock.
        self._stop = Stop(None if THREADS else self._is_over)
        self._scope = until(self._stop)

    def _halt(self) -> None:
        self._stop.set()
        self._scope.__exit__(None, None, None)
        self.executor.close()

    def _result(self, future: Future[Any]) -> Any:
        try:
            return future.result()
        except Exception as error:
            if not self.options.scheduler:
                raise
            raise WordsieveError(f"The cluster failed: {type(error).__name__}: {error}") from None

    def _is_over(self) -> bool:
        """Report progress and save, as they fall due, and say whether time is up."""
        now, options = time.monotonic(), self.options
        if now - self._shown >= _TICK:
            self._shown, self._latest = now, self.progress()
            if options.on_progress:
                options.on_progress(self._latest)
        self._save()
        grace = GRACE if self._latest.best is None else 0
        return options.time_limit is not None and now - self._started > options.time_limit + grace

    def _save(self, *, now: bool = False) -> None:
        if self._checkpoint:
            self._checkpoint.save(self.ledger, now=now)
