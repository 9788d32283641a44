"""Queues that keep slow requests from holding up quick ones.

Each lane has a few threads of its own. So a guess or a file of the page never waits behind a
search, and memory stays low: the C allocator keeps what a search freed for the thread that ran it.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from http import HTTPStatus
from typing import ParamSpec, TypeVar

from fastapi import HTTPException

P = ParamSpec("P")
T = TypeVar("T")


class Lane:
    """Decorates the routes that share its threads. It holds `room` requests, and refuses more."""

    def __init__(self, threads: int, room: int) -> None:
        self._pool = ThreadPoolExecutor(threads)
        self.room, self.held = room, 0

    def __call__(self, route: Callable[P, T]) -> Callable[P, Awaitable[T]]:
        @wraps(route)
        async def queued(*args: P.args, **kwargs: P.kwargs) -> T:
            if self.held >= self.room:
                raise HTTPException(HTTPStatus.TOO_MANY_REQUESTS, "The server is busy. Try again.")
            self.held += 1
            try:
                return await asyncio.wrap_future(self._pool.submit(route, *args, **kwargs))
            finally:
                self.held -= 1

        return queued


advice = Lane(threads=3, room=200)
analysis = Lane(threads=2, room=50)
uploads = Lane(threads=2, room=8)
