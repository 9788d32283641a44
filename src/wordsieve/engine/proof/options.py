"""What a search for the optimum takes, and what it gives."""

from dataclasses import dataclass
from pathlib import Path

from wordsieve.engine.results import OnProgress, Quality
from wordsieve.engine.tree import Tree
from wordsieve.errors import WordsieveError


@dataclass(frozen=True)
class SearchOptions:
    """Where and for how long to search. None of these changes a proven result."""

    jobs: int | None = None
    """Threads; by default one for each core."""
    time_limit: float | None = None
    """Seconds, counted from when the kernels are compiled."""
    checkpoint: Path | None = None
    scheduler: str | None = None
    """The address of a Dask scheduler."""
    memory: int = 2 * 2**30
    """Bytes, for each process."""
    on_progress: OnProgress | None = None

    def __post_init__(self) -> None:
        if self.jobs is not None and not 1 <= self.jobs <= 1024:
            raise WordsieveError(f"A search runs on 1 to 1024 threads, not {self.jobs}.")
        if self.time_limit is not None and not self.time_limit >= 0:
            raise WordsieveError(f"A time limit is a number of seconds, not {self.time_limit}.")


@dataclass(frozen=True)
class Optimum:
    """The best strategy found that never loses.

    Totals count from the position on, each game times its answer's weight. A total of None means
    that no strategy exists if the quality is `proven`, and else that none was found in time.
    """

    guess: str | None
    total: float | None
    average: float | None
    worst: int | None
    lower_bound: float | None
    quality: Quality
    nodes: int
    tree: Tree | None
    interrupted: bool = False
    """Whether Ctrl-C ended the search."""
