"""How work is spread and stopped: on threads, or inline where there are none, as in a browser."""

import os
import sys
import threading
from array import array
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")

THREADS = sys.platform != "emscripten"
BACKGROUND = "wordsieve background"
"""The name of every thread that `background` starts."""
_WORTH_A_THREAD = 2_000_000
_CELLS_A_CALL = 20_000_000
"""Compiled code ignores Ctrl-C, so no call gets more than a moment's work."""


class Cancelled(Exception):
    """Nobody waits for this work any more."""


class Stop(threading.Event):
    """An order to stop. Where no other thread can give it, `watch` is asked whether to."""

    def __init__(self, watch: Callable[[], bool] | None = None) -> None:
        super().__init__()
        self.flag = array("q", [0])
        """Non-zero once set, for the kernels to read."""
        self.watch = watch
        self.outer: Stop | None = None
        self.inner: list[Stop] = []

    def set(self) -> None:
        self.flag[0] = 1
        super().set()
        for stop in self.inner.copy():
            stop.set()

    def is_set(self) -> bool:
        if not self.flag[0] and any(ask() for ask in self._watches()):
            self.set()
        return bool(self.flag[0])

    def _watches(self) -> Iterator[Callable[[], bool]]:
        if self.outer:
            yield self.outer.is_set
        if self.watch:
            yield self.watch


postponed: list[Callable[[], object]] = []
"""With no threads, background calls wait here, for the host to run once it has replied."""
_NEVER = Stop()
_current: ContextVar[Stop] = ContextVar("stop", default=_NEVER)


def current() -> Stop:
    """The stop that the running work obeys."""
    return _current.get()


def check() -> None:
    """Raise `Cancelled` if the running work has been stopped."""
    if current().is_set():
        raise Cancelled


@contextmanager
def until(stop: Stop) -> Iterator[Stop]:
    """Work in this block obeys `stop`, as well as the stop of the work around it."""
    outer = stop.outer = current()
    outer.inner.append(stop)
    token = _current.set(stop)
    try:
        yield stop
    finally:
        _current.reset(token)
        outer.inner.remove(stop)


def cores() -> int:
    """How many cores this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return 1 if not THREADS else len(affinity(0)) if affinity else os.cpu_count() or 1


class _Threads(ThreadPoolExecutor):
    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        return super().submit(copy_context().run, fn, *args, **kwargs)


class _Inline(Executor):
    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


def executor(threads: int | None = None) -> Executor:
    """Runs calls side by side where it can. Each obeys the stop of the work that submitted it."""
    return _Threads(threads or cores(), "work") if THREADS else _Inline()


def spread(calls: Iterable[Callable[[], T]], threads: int | None = None) -> list[T]:
    """The results of these calls, in order. An error or a Ctrl-C stops those that still run."""

    def checked(call: Callable[[], T]) -> T:
        check()
        return call()

    with executor(threads) as pool, until(Stop()) as stop:
        try:
            return list(pool.map(checked, calls))
        finally:
            stop.set()


def over_range(
    work: Callable[[int, int], None], count: int, cells: int, threads: int | None = None
) -> None:
    """Call `work(start, stop)` on slices of `range(count)`, which has `cells` of work in all."""
    if cells < _WORTH_A_THREAD:
        check()
        work(0, count)
        return
    step = -(-count // max(threads or cores(), cells // _CELLS_A_CALL))
    spread((partial(work, i, min(i + step, count)) for i in range(0, count, step)), threads)


def background(call: Callable[[], object]) -> None:
    """Start a call that nobody joins, and that does not keep the process alive."""
    task = partial(copy_context().run, call)
    if THREADS:
        threading.Thread(target=task, name=BACKGROUND, daemon=True).start()
    else:
        postponed.append(task)
