"""The progress of a long job: a bar in a terminal, an occasional line in a log."""

import datetime
import math
import time
from bisect import bisect
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.text import Text

from wordsieve.engine.results import OnProgress, Progress

LOG_SECONDS = 10
_STEEPEST = 3.5
"""A burst of quick jobs must not promise that the rest will take no time."""


def total_text(total: float) -> str:
    """A total: whole on a list of equal weights, else to four places."""
    return f"{int(total):,}" if total == int(total) else f"{total:,.4f}"


def _seconds_left(marks: list[tuple[float, int]], to_do: int) -> float:
    """Extend a record of (seconds, work done) to the end.

    A proof does its hardest jobs first, so the pace so far can be a hundred times too slow. Work
    grows roughly as a power of time, which the later half of the record gives.
    """
    seconds, done = marks[-1]
    then, done_then = marks[max(0, bisect(marks, (seconds / 2, done)) - 1)]
    power = math.log(done / done_then) / math.log(seconds / then) if then < seconds else 1
    return float(seconds * (1 + to_do / done) ** (1 / min(max(power, 1), _STEEPEST)) - seconds)


class Meter:
    """The latest progress, in words."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._latest: Progress | None = None
        self._stage_began = (0.0, 0)
        self._marks: list[tuple[float, int]] = []

    def update(self, progress: Progress) -> None:
        """Take a report. Each stage has its own pace."""
        now = self._clock()
        if self._latest is None or progress.stage != self._latest.stage:
            self._stage_began, self._marks = (now, progress.done), []
        seconds, done = now - self._stage_began[0], progress.done - self._stage_began[1]
        if seconds > 0 and done > (self._marks[-1][1] if self._marks else 0):
            self._marks.append((seconds, done))
        self._latest = progress

    def __str__(self) -> str:
        if (now := self._latest) is None:
            return ""
        parts = [f"{now.stage} {now.done:,}/{now.total:,}" if now.total else now.stage]
        if now.best is not None:
            parts.append(" ".join(filter(None, ["best", now.guess, total_text(now.best)])))
        if now.lower_bound is not None:
            parts.append(f"lower bound {total_text(now.lower_bound)}")
        if (marks := self._marks) and now.done < now.total:
            left = _seconds_left(marks, now.total - now.done)
            parts.append(f"{datetime.timedelta(seconds=round(left))} left")
        return ", ".join(parts)

    def __rich__(self) -> RenderableType:
        if (now := self._latest) is None:
            return ""
        return Group(Text(str(self)), ProgressBar(now.total or None, now.done, width=60))


@contextmanager
def reporter(console: Console) -> Iterator[OnProgress]:
    """Show reports on this console until the block ends, and leave no bar behind."""
    meter = Meter()
    if console.is_interactive:
        with Live(meter, console=console, transient=True, redirect_stdout=False):
            yield meter.update
        return
    logged = time.monotonic()

    def log(progress: Progress) -> None:
        nonlocal logged
        meter.update(progress)
        if time.monotonic() - logged >= LOG_SECONDS:
            logged = time.monotonic()
            console.print(str(meter), soft_wrap=True)

    yield log
