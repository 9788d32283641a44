"""NYT's past answers: which are known, and adding more from a file or from NYT."""

import datetime
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from wordsieve import catalog, work
from wordsieve.catalog import HistoryChange
from wordsieve.catalog.history import days_missing
from wordsieve.engine.results import OnProgress
from wordsieve.readers.dates import DateOrder
from wordsieve.service.jobs import Job, Jobs, JobStatus
from wordsieve.service.reading import Upload
from wordsieve.store.database import store_path
from wordsieve.words.history import puzzle_date, puzzle_number

__all__ = ["DateOrder"]


@dataclass(frozen=True)
class PastAnswers:
    """How many past answers are known, and the latest puzzle among them."""

    count: int
    dated: int
    undated: int
    """Imported without their days."""
    missing: int
    """Days before today whose answers are not known."""
    through: int
    date: datetime.date
    summary: str
    """The same as a sentence, which also says how many days are missing."""
    notes: tuple[str, ...]
    """Why only the shipped answers count, if the store cannot be read."""


def show_history() -> PastAnswers:
    """Which of NYT's past answers are known."""
    notes: list[str] = []
    past = catalog.load_history(notes.append)
    through = past.through or 0
    missing = len(set(range(puzzle_number(datetime.date.today()))) - past.numbers)
    counts = len(past.numbers), len(past.dated), len(past.loose), missing
    return PastAnswers(
        *counts, through, puzzle_date(through), catalog.history_note(past), (*notes,)
    )


@dataclass(frozen=True)
class Added:
    """How many answers an import or an update added."""

    added: int
    notes: tuple[str, ...]


@dataclass(frozen=True)
class HistoryFile:
    """A file of past answers."""

    file: Upload
    date_order: DateOrder | None = None
    """How to read 01/02/24."""


def import_file(request: HistoryFile) -> Added:
    """Keep the past answers in a file."""
    file = request.file
    return _added(catalog.import_history(file.data, file.name, date_order=request.date_order))


def update(on_progress: OnProgress | None = None, *, undated: bool = False) -> Added:
    """Fetch the missing days from NYT. With `undated`, the days of the shipped answers too."""
    return _added(catalog.update_history(on_progress, work.current(), undated=undated))


def update_to_offer() -> int:
    """How many days are missing, if that is worth an offer that the player has not declined."""
    with suppress(OSError):
        if not _declined().exists():
            return days_missing(catalog.load_history())
    return 0


def decline_update() -> None:
    """Make no more offers."""
    with suppress(OSError):
        _declined().parent.mkdir(parents=True, exist_ok=True)
        _declined().touch()


def _declined() -> Path:
    return store_path().with_name("update-declined")


@dataclass(frozen=True)
class Clearing:
    """Which stored answers to forget."""

    fetched: bool = False
    """Whether those fetched from NYT go too, and not just the imported ones."""


@dataclass(frozen=True)
class Cleared:
    """How many answers were forgotten."""

    removed: int


def clear(request: Clearing) -> Cleared:
    """Take back the imported answers. The shipped ones stay."""
    return Cleared(catalog.clear_history(fetched=request.fetched))


def _added(change: HistoryChange) -> Added:
    return Added(change.added, change.notes)


@dataclass(frozen=True)
class Update(JobStatus):
    """A fetch of past answers."""

    result: Added | None


_jobs: Jobs[Added] = Jobs(1, "The history is already being fetched.")


def start_update() -> Update:
    """Start fetching the missing days from NYT. This is the only route that uses the network."""
    return _update(_jobs.start(update))


def show_update(job_id: str) -> Update:
    """An update's progress, and its result once it has ended."""
    return _update(_jobs.get(job_id))


def cancel_update(job_id: str) -> Update:
    """Ask an update to stop. The days that it has fetched are kept."""
    return _update(_jobs.cancel(job_id))


def _update(job: Job[Added]) -> Update:
    return Update(*job.status(), job.result)
