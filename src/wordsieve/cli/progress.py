"""The progress of a long job: a bar in a terminal, an occasional line in a log."""

import datetime
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.text import Text

from wordsieve.engine.results import OnProgress, Progress

LOG_SECONDS = 10


def total_text(total: float) -> str:
    """A total: whole on a list of equal weights, else to four places."""
    return f"{int(total):,}" if total == int(total) else f"{total:,.4f}"


class Meter:
    """The latest progress, in words."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._latest: Progress | None = None
        self._stage_began = (clock(), 0)

    def update(self, progress: Progress) -> None:
        """Take a report. Each stage has its own pace."""
        if self._latest is None or progress.stage != self._latest.stage:
            self._stage_began = (self._clock(), progress.done)
        self._latest = progress

    def __str__(self) -> str:
        if (now := self._latest) is None:
            return ""
        parts = [f"{now.stage} {now.done:,}/{now.total:,}" if now.total else now.stage]
        if now.best is not None:
            parts.append(" ".join(filter(None, ["best", now.guess, total_text(now.best)])))
        if now.lower_bound is not None:
            parts.append(f"lower bound {total_text(now.lower_bound)}")
        began, done_then = self._stage_began
        if done_then < now.done < now.total:
            pace = (self._clock() - began) / (now.done - done_then)
            parts.append(f"{datetime.timedelta(seconds=round(pace * (now.total - now.done)))} left")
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
