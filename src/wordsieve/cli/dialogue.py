"""What the two interactive commands share: typed commands, hints, and work behind the prompt."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial

from wordsieve.analysis.hints import Hint, hints
from wordsieve.cli import console, exits
from wordsieve.engine.position import Position
from wordsieve.engine.results import Strategy

PATIENCE = 1.5
"""Seconds of silence, after which a player is told what the wait is for."""
_ALIASES = {"?": "help", "exit": "quit", "q": "quit"}


def command_name(text: str, commands: Mapping[str, str]) -> str | None:
    """The command that this word names, with or without a slash before it."""
    name = text.lower().removeprefix("/")
    name = _ALIASES.get(name, name)
    return name if name in commands else None


def show_commands(commands: Mapping[str, str]) -> None:
    """Each command beside what it does."""
    console.show_facts({f"  {name}": text for name, text in commands.items()})


class Hinter:
    """Gives one more step on each call, and starts again when the position changes."""

    def __init__(self, strategy: Strategy = Strategy.BEST) -> None:
        self.given = 0
        self._strategy = strategy
        self._position: Position | None = None
        self._steps: Iterator[Hint] = iter(())

    def step(self, position: Position) -> str:
        """The next hint."""
        if position != self._position:
            self._position, self._steps = position, hints(position, self._strategy)
        with explaining_a_wait():
            hint = next(self._steps, None)
        if hint is None:
            return "There are no more hints for this turn."
        self.given += 1
        return hint.text

    def restart(self, position: Position) -> str:
        """The first hint, even if it has been given."""
        self._position = None
        return self.step(position)


def in_background(work: Callable[[], object]) -> threading.Thread:
    """Start work that nobody need wait for. If it fails, it will fail again where it is needed."""

    def quietly() -> None:
        with suppress(Exception):
            work()

    thread = threading.Thread(target=quietly, name=exits.BACKGROUND, daemon=True)
    thread.start()
    return thread


def compile_while_typing(position: Position) -> None:
    """Have the kernels for this kind of game ready by the time that a person has typed a row."""
    in_background(partial(_warm_up, position))


@contextmanager
def explaining_a_wait() -> Iterator[None]:
    """If the block is held up by the silent compile behind the prompt, say so."""

    def explain() -> None:
        if exits.background_busy():
            console.notice("Still compiling for this machine; this happens once.")

    timer = threading.Timer(PATIENCE, explain)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _warm_up(position: Position) -> None:
    from wordsieve.engine.advice.advisor import warm_up

    warm_up(position)
