"""What the two interactive commands share: typed commands, hints, and work behind the prompt."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from threading import Event

from wordsieve import work
from wordsieve.cli.render import console
from wordsieve.engine.position import Position
from wordsieve.features import advice
from wordsieve.features.hints import Hint

_ALIASES = {"?": "help", "exit": "quit", "q": "quit"}


def command_name(text: str, commands: Mapping[str, str]) -> str | None:
    """The command that this word names, with or without a slash before it."""
    name = text.lower().removeprefix("/")
    name = _ALIASES.get(name, name)
    return name if name in commands else None


def show_commands(commands: Mapping[str, str]) -> None:
    """Each command beside what it does."""
    console.show_facts({f"  {name}": text for name, text in commands.items()})


def new_hint(hints: Sequence[Hint], shown: int) -> str:
    """The hint that follows those already shown."""
    return hints[shown].text if hints[shown:] else "There are no more hints for this turn."


def in_background(task: Callable[[], object]) -> Event:
    """Start work, and return an event for its end. A fault will recur where the work is needed."""
    ended = Event()

    def quietly() -> None:
        with suppress(Exception):
            task()
        ended.set()

    work.background(quietly)
    return ended


def compile_while_typing(position: Position) -> None:
    """Have the kernels for this kind of game ready by the time that a person has typed a row."""
    in_background(partial(advice.warm_up, position))
