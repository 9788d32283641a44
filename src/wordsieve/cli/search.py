"""The options of an exact search, for every command that runs one."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from wordsieve.cli.options import option
from wordsieve.cli.render import console
from wordsieve.engine.position import Position
from wordsieve.engine.results import Progress
from wordsieve.errors import WordsieveError
from wordsieve.features.proofs import SearchOptions

_MANY = 1000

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


def unit(position: Position) -> float:
    """What totals are shown in. A sum of weights means nothing to a player; their average does."""
    return position.weight if position.words.weights else 1


def warn_if_long(start: Position, guess: str | None, time_limit: float | None) -> None:
    """Say so before a search for the least total that will take long."""
    if time_limit is not None or start.played:
        return
    if start.words.dated:
        outlook = "is slow" if guess else "will not finish"
        console.notice(
            f"On {start.words.name} every legal word is an answer, so a proof from the start "
            f"{outlook}. Use --list nyt-3158 for the likely words alone, set --time-limit, or "
            "give 'wordsieve optimal' a clue. Ctrl-C gives the best so far."
        )
    elif guess is None and len(start.candidates[0]) > _MANY:
        console.notice("Trying every opener is a long job. Ctrl-C gives the best so far.")


@contextmanager
def searching(
    position: Position,
    jobs: int | None,
    memory: str,
    checkpoint: Path | None,
    scheduler: str | None,
) -> Iterator[SearchOptions]:
    """These options, with a progress bar for the block."""
    scale = unit(position)
    with console.progress() as show:

        def on_progress(now: Progress) -> None:
            best, bound = (total and total / scale for total in (now.best, now.lower_bound))
            show(replace(now, best=best, lower_bound=bound))

        yield SearchOptions(
            jobs=jobs,
            checkpoint=checkpoint,
            scheduler=scheduler,
            memory=parse_size(memory),
            on_progress=on_progress,
        )
