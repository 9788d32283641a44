"""Queues that keep slow requests from holding up quick ones, and drop those that nobody awaits.

Each has a few threads of its own. So a guess or a file of the page never waits behind a search,
and memory stays low: the C allocator keeps what a search freed for the thread that ran it.
"""

import asyncio
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any, TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from wordsieve import work
from wordsieve.routes import Effort

T = TypeVar("T")


class Queue:
    """Holds `room` requests, and refuses more. If `drops`, work stops when its client leaves."""

    def __init__(self, threads: int, room: int, *, drops: bool) -> None:
        self._pool = work.executor(threads)
        self.room, self.held, self._drops = room, 0, drops

    async def run(self, call: Callable[[], T], gone: Callable[[], Awaitable[object]]) -> T:
        """The call's result. `gone` returns once the client has left."""
        if self.held >= self.room:
            raise HTTPException(HTTPStatus.TOO_MANY_REQUESTS, "The server is busy. Try again.")
        stop = work.Stop()

        def stoppable() -> T:
            with work.until(stop):
                return call()

        self.held += 1
        result = asyncio.wrap_future(self._pool.submit(stoppable))
        leaving: asyncio.Future[Any] = asyncio.ensure_future(gone())
        try:
            if self._drops:
                await asyncio.wait([result, leaving], return_when=asyncio.FIRST_COMPLETED)
                if not result.done():
                    stop.set()
                    result.cancel()
                    raise ClientDisconnect
            return await result
        finally:
            leaving.cancel()
            self.held -= 1


QUEUES = {
    Effort.QUICK: Queue(8, 1000, drops=False),
    Effort.ADVICE: Queue(3, 200, drops=True),
    Effort.ANALYSIS: Queue(2, 50, drops=True),
    Effort.UPLOAD: Queue(2, 8, drops=False),
}
