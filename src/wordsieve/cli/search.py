"""The options of an exact search, for every command that runs one."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from wordsieve.cli import console
from wordsieve.cli.options import option
from wordsieve.engine.proof import SearchOptions
from wordsieve.engine.results import Progress
from wordsieve.errors import WordsieveError

Jobs = Annotated[int | None, option("--jobs", "N", "Threads.  [default: every core]", min=1)]
TimeLimit = Annotated[
    float | None, option("--time-limit", "SECONDS", "Stop then, with the best so far.")
]
Memory = Annotated[str, option("--memory", "SIZE", "The most to use, like 500MB or 8GB.")]
Checkpoint = Annotated[
    Path | None, option("--checkpoint", "FILE", "Save progress here, and resume from it.")
]
Scheduler = Annotated[str | None, option("--scheduler", "URL", "Run on this Dask cluster.")]


def parse_size(text: str) -> int:
    """A size such as `500MB` or `1.5g`, in bytes. A bare number means megabytes."""
    size = re.fullmatch(r"(\d{1,15}(?:\.\d+)?) ?(?:([kmgt])(?:i?b)?)?", text.strip().lower())
    if size is None or not float(size[1]):
        raise WordsieveError(f"'{text}' is not an amount of memory. Write it like 500MB or 8GB.")
    return int(float(size[1]) * 1024 ** " kmgt".index(size[2] or "m"))


@contextmanager
def searching(
    jobs: int | None,
    time_limit: float | None,
    memory: str,
    checkpoint: Path | None,
    scheduler: str | None,
    unit: float = 1,
) -> Iterator[SearchOptions]:
    """These options, with a progress bar for the block that shows totals in this unit."""
    with console.progress() as show:

        def on_progress(now: Progress) -> None:
            best, bound = (total and total / unit for total in (now.best, now.lower_bound))
            show(replace(now, best=best, lower_bound=bound))

        yield SearchOptions(
            jobs=jobs,
            time_limit=time_limit,
            checkpoint=checkpoint,
            scheduler=scheduler,
            memory=parse_size(memory),
            on_progress=on_progress,
        )
