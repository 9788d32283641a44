"""Fetching NYT's past answers as a job that the page can watch."""

from dataclasses import dataclass
from threading import Lock

from wordsieve.features.past_answers import Added, update
from wordsieve.routes.jobs import Job, Jobs, JobStatus


@dataclass(frozen=True)
class Update(JobStatus):
    """A fetch of past answers."""

    result: Added | None


_jobs: Jobs[Added] = Jobs(1, "The past answers are already being fetched.")
_latest: Job[Added] | None = None
_starting = Lock()


def start_update() -> Update:
    """Start fetching the missing days from NYT, or join the fetch that is running.

    This is the only route that uses the network.
    """
    global _latest
    with _starting:
        if _latest is None or _latest.state != "running":
            _latest = _jobs.start(update)
        return _update(_latest)


def show_update(job_id: str) -> Update:
    """An update's progress, and its result once it has ended."""
    return _update(_jobs.get(job_id))


def cancel_update(job_id: str) -> Update:
    """Ask an update to stop. The days that it has fetched are kept."""
    return _update(_jobs.cancel(job_id))


def _update(job: Job[Added]) -> Update:
    return Update(*job.status(), job.result)
