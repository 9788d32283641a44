"""Long work on threads of its own, which a client starts, watches and may cancel."""

import logging
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field
from http import HTTPStatus
from threading import BoundedSemaphore, Event, Thread
from typing import Generic, Literal, TypeVar

from fastapi import HTTPException
from pydantic import BaseModel

from wordsieve.engine.results import OnProgress, Progress
from wordsieve.errors import WordsieveError
from wordsieve.web.shelf import Shelf
from wordsieve.work import Stop, until

T = TypeVar("T")
JOBS_KEPT = 16


class JobStatus(BaseModel, from_attributes=True):
    """How a job stands. A cancelled job still has the result that it reached."""

    id: str
    state: Literal["running", "done", "cancelled", "failed"]
    progress: Progress | None
    error: str | None


@dataclass
class Job(Generic[T]):
    """One piece of work. Its thread writes `state` last, so an ended job is complete."""

    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    state: str = "running"
    progress: Progress | None = None
    error: str | None = None
    result: T | None = None
    cancel: Stop = field(default_factory=Stop)


class Jobs(Shelf[Job[T]]):
    """The recent jobs of one kind, of which only a few may run at once."""

    def __init__(self, at_once: int, busy: str) -> None:
        super().__init__(JOBS_KEPT, "That job is no longer here. Start it again.")
        self._slots, self._busy = BoundedSemaphore(at_once), busy

    def start(self, work: Callable[[OnProgress, Event], T]) -> Job[T]:
        """Run `work(on_progress, cancel)`. Raises a 429 if too many jobs are running."""
        if not self._slots.acquire(blocking=False):
            raise HTTPException(HTTPStatus.TOO_MANY_REQUESTS, self._busy)
        job: Job[T] = Job()
        self.put(job.id, job)
        Thread(target=self._run, args=(job, work), daemon=True).start()
        return job

    def cancel(self, key: str) -> Job[T]:
        """Ask a job to stop soon."""
        job = self.get(key)
        job.cancel.set()
        return job

    def _run(self, job: Job[T], work: Callable[[OnProgress, Event], T]) -> None:
        def note(progress: Progress) -> None:
            job.progress = progress

        try:
            with until(job.cancel):
                job.result = work(note, job.cancel)
        except WordsieveError as error:
            job.error = str(error)
        except Exception as error:
            logging.getLogger(__name__).exception("A job failed.")
            job.error = f"wordsieve met a fault of its own ({error!r}). Please report it."
        self._slots.release()
        job.state = "failed" if job.error else "cancelled" if job.cancel.is_set() else "done"
