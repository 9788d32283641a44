"""Long work that a client starts, watches and may cancel."""

import logging
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Lock
from typing import Generic, Literal, TypeAlias, TypeVar

from wordsieve import work
from wordsieve.engine.results import OnProgress, Progress
from wordsieve.errors import BusyError, NotFoundError, WordsieveError

T = TypeVar("T")
State: TypeAlias = Literal["running", "done", "cancelled", "failed"]
JOBS_KEPT = 16


@dataclass(frozen=True)
class JobStatus:
    """How a job stands. A cancelled job still has the result that it reached."""

    id: str
    state: State
    progress: Progress | None
    error: str | None


@dataclass
class Job(Generic[T]):
    """One piece of work. `state` is written last, so an ended job is complete."""

    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    state: State = "running"
    progress: Progress | None = None
    error: str | None = None
    result: T | None = None
    stop: work.Stop = field(default_factory=work.Stop)

    def status(self) -> tuple[str, State, Progress | None, str | None]:
        """The fields of a `JobStatus`."""
        return self.id, self.state, self.progress, self.error

    def run(self, task: Callable[[OnProgress], T]) -> None:
        """Do the work, and keep its result or its error."""
        try:
            with work.until(self.stop):
                self.result = task(lambda progress: setattr(self, "progress", progress))
        except work.Cancelled:
            pass
        except WordsieveError as error:
            self.error = str(error)
        except Exception as error:
            logging.getLogger(__name__).exception("A job failed.")
            self.error = f"wordsieve met a fault of its own ({error!r}). Please report it."
        self.state = "failed" if self.error else "cancelled" if self.stop.flag[0] else "done"


class Jobs(Generic[T]):
    """The recent jobs of one kind, of which only a few may run at once."""

    def __init__(self, at_once: int, busy: str) -> None:
        self._at_once, self._busy = at_once, busy
        self._jobs: dict[str, Job[T]] = {}
        self._lock = Lock()

    def start(self, task: Callable[[OnProgress], T]) -> Job[T]:
        """Run a task in the background, unless too many are running."""
        job: Job[T] = Job()
        with self._lock:
            ended = [key for key, old in self._jobs.items() if old.state != "running"]
            if len(self._jobs) - len(ended) >= self._at_once:
                raise BusyError(self._busy)
            if len(self._jobs) >= JOBS_KEPT:
                del self._jobs[ended[0]]
            self._jobs[job.id] = job
        work.background(lambda: job.run(task))
        return job

    def get(self, key: str) -> Job[T]:
        """The job with this id."""
        if (job := self._jobs.get(key)) is None:
            raise NotFoundError("That job is no longer here. Start it again.")
        return job

    def cancel(self, key: str) -> Job[T]:
        """Ask a job to stop soon."""
        job = self.get(key)
        job.stop.set()
        return job
