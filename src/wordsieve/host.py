"""What a host can do in our place. The static site passes in its own; elsewhere there is none."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple


class Host(NamedTuple):
    """A browser has no Pillow, and downloads what is seldom used only when it is needed."""

    decode_image: Callable[[bytes], Any] | None = None
    """From an image file to an array of its pixels."""
    load: Callable[[str], None] = lambda path: None
    """Returns once a data file or a package is here. The path starts at the package's name."""


_NONE = Host()
_current: ContextVar[Host] = ContextVar("host", default=_NONE)


def current() -> Host:
    """The host of the running work."""
    return _current.get()


@contextmanager
def using(host: Host) -> Iterator[None]:
    """Work in this block, and any job that it starts, runs on this host."""
    token = _current.set(host)
    try:
        yield
    finally:
        _current.reset(token)
