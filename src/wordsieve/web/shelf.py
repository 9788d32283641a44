"""A bounded place for what outlives a request: open games and jobs."""

from collections import OrderedDict
from http import HTTPStatus
from threading import Lock
from typing import Generic, TypeVar

from fastapi import HTTPException

T = TypeVar("T")


class Shelf(Generic[T]):
    """Things by their id. When it is full, the one left alone the longest goes."""

    def __init__(self, size: int, missing: str) -> None:
        self._size, self._missing = size, missing
        self._things: OrderedDict[str, T] = OrderedDict()
        self._lock = Lock()

    def put(self, key: str, thing: T) -> None:
        """Keep a thing."""
        with self._lock:
            self._things[key] = thing
            if len(self._things) > self._size:
                self._things.popitem(last=False)

    def get(self, key: str) -> T:
        """The thing with this id. Raises a 404 if it is not here."""
        with self._lock:
            if key not in self._things:
                raise HTTPException(HTTPStatus.NOT_FOUND, self._missing)
            self._things.move_to_end(key)
            return self._things[key]
