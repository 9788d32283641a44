"""Messages name a setting, and the front end that asked spells it: flag, argument or label."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeAlias

Speller: TypeAlias = Callable[[str, str | None], str]
"""Spells a setting such as `max_guesses`, or an action such as `history update`, and its value."""


def as_argument(name: str, value: str | None) -> str:
    """How Python spells a setting. What has no function there is done by a command."""
    if " " in name:
        return f"'wordsieve {name}'"
    return f"the argument {name}" if value is None else f"{name}={value!r}"


_speller: ContextVar[Speller] = ContextVar("speller", default=as_argument)


def setting(name: str, value: str | None = None) -> str:
    """A setting as its user knows it, to follow a word like "use" or "with"."""
    return _speller.get()(name, value)


@contextmanager
def spelled(speller: Speller) -> Iterator[None]:
    """Messages made in this block spell settings this way."""
    token = _speller.set(speller)
    try:
        yield
    finally:
        _speller.reset(token)
