"""Queues that keep slow requests from holding up quick ones.

Routes run on a pool of 40 threads. The lanes together take fewer, so a guess or a file of the page
always finds a thread, and they bound how much memory searches use at once.
"""

from collections.abc import AsyncIterator
from http import HTTPStatus
from typing import Any

from anyio import Semaphore
from fastapi import Depends, HTTPException, Request

WIDTHS = {"advice": 4, "analysis": 3, "upload": 2}
MAX_WAITING = 200


def open_lanes() -> dict[str, Semaphore]:
    """The lanes of one app."""
    return {name: Semaphore(width) for name, width in WIDTHS.items()}


def lane(name: str) -> list[Any]:
    """The `dependencies` of a route that waits its turn in a lane."""

    async def turn(request: Request) -> AsyncIterator[None]:
        queue: Semaphore = request.app.state.lanes[name]
        if queue.statistics().tasks_waiting >= MAX_WAITING:
            raise HTTPException(HTTPStatus.TOO_MANY_REQUESTS, "The server is busy. Try again.")
        async with queue:
            yield

    return [Depends(turn)]
