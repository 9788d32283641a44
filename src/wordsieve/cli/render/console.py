"""Results go to standard output; notices, errors and progress go to standard error.

Strings are shown as they are, never as markup. Rich is imported on first use, so that help and
JSON do not wait for it.
"""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from wordsieve.engine.results import OnProgress

if TYPE_CHECKING:
    from rich.console import Console, RenderableType
    from rich.table import Table
    from rich.text import Text

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


@dataclass
class _State:
    json: bool = False
    json_printed: bool = False
    consoles: "dict[bool, Console]" = field(default_factory=dict)


_state = _State()


@contextmanager
def keeping_stdout_for_json(wanted: bool) -> Iterator[None]:
    """If wanted, send whatever is shown to standard error, which leaves the JSON on its own."""
    global _state
    _state = _State(json=wanted)
    try:
        yield
    finally:
        _state = _State()


def printable(text: str) -> str:
    """Text with its control characters spelled out, so that it cannot drive a terminal."""
    return _CONTROL.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def terminal(*, stderr: bool = False) -> "Console":
    """The Rich console that results go to, or the one for notices."""
    from rich.console import Console

    class Piped(Console):
        def render_str(self, text: str, **settings: Any) -> "Text":
            return super().render_str(printable(text), **settings)

        def on_broken_pipe(self) -> None:
            raise BrokenPipeError  # Rich would exit with 1, which here means "no solution".

    stderr = stderr or _state.json
    if stderr not in _state.consoles:
        _state.consoles[stderr] = Piped(stderr=stderr, markup=False, highlight=False, emoji=False)
    return _state.consoles[stderr]


def show(*results: "RenderableType", style: str | None = None) -> None:
    """Print each result on its own line; with none, a blank line."""
    _print(terminal(), results or [""], style)


def notice(*lines: str) -> None:
    """Tell the user something that is not the result."""
    if lines:
        _print(terminal(stderr=True), lines, "dim")


def error(message: str) -> None:
    """Tell the user what went wrong."""
    _print(terminal(stderr=True), [f"Error: {message}"], "red")


def _print(console: "Console", results: "Iterable[RenderableType]", style: str | None) -> None:
    for result in results:
        if console.is_terminal:
            console.print(result, style=style)
            continue
        # In a pipe, a sentence stays on one line, and no line ends in a table's padding.
        with console.capture() as drawn:
            console.print(result, soft_wrap=isinstance(result, str))
        console.file.write(re.sub(" +$", "", drawn.get(), flags=re.M))
        console.file.flush()


def print_json(result: object) -> None:
    """Print the command's one JSON object, from a mapping or a dataclass."""
    from wordsieve.wire import to_json

    if not (_state.json and _state.json_printed):
        _state.json_printed = True
        print(to_json(result), flush=True)


def can_show(text: str) -> bool:
    """Whether the output's encoding has these characters."""
    try:
        text.encode(terminal().encoding)
    except UnicodeEncodeError:
        return False
    return True


def table(*headings: str, left: Iterable[int] = (0,)) -> "Table":
    """A plain table. Columns align right, but for those numbered in `left`."""
    from rich.table import Table

    grid = Table(box=None, pad_edge=False, header_style="dim", padding=(0, 1))
    for place, heading in enumerate(headings):
        grid.add_column(heading, justify="left" if place in left else "right", overflow="fold")
    return grid


def show_facts(facts: Mapping[str, object]) -> None:
    """Each label beside its value, leaving out those that have none."""
    grid = table("", "", left=[0, 1])
    grid.show_header = False
    for label, value in facts.items():
        if value:
            grid.add_row(label, str(value))
    show(grid)


def histogram(counts: Mapping[int, int]) -> "Table":
    """Bars of how many games took each number of guesses."""
    most = max(counts.values(), default=0) or 1
    room = max(min(terminal().width - 18, 40), 1)
    block = "█" if can_show("█") else "#"
    grid = table("Guesses", "Games", "", left=[2])
    for guesses in range(1, max(counts, default=0) + 1):
        games = counts.get(guesses, 0)
        grid.add_row(str(guesses), f"{games:,}", block * -(-games * room // most))
    return grid


def interactive() -> bool:
    """Whether a person is typing, and watching."""
    return sys.stdin.isatty() and terminal().is_terminal


def ask(prompt: str) -> str | None:
    """One line of input, trimmed, or None at its end."""
    console = terminal()
    try:
        if sys.stdin.isatty() and sys.stdout.isatty() and not _state.json:
            with suppress(ImportError):
                import readline  # noqa: F401  (gives `input` its arrow keys and its history)
            return input(prompt).strip()
        print(printable(prompt), end="", file=console.file, flush=True)
        line = input().removeprefix("\ufeff").strip()
    except EOFError:
        show()
        return None
    except KeyboardInterrupt:
        show()
        raise
    if not interactive():
        show(line)  # Nothing else echoes it, and the transcript should read like the screen.
    return line


def agrees(question: str) -> bool | None:
    """Whether the reply to a question is yes, or None if the input ends first."""
    reply = ask(f"{question} [y/N] ")
    return None if reply is None else reply.lower() in ("y", "yes")


@contextmanager
def progress() -> Iterator[OnProgress]:
    """A progress bar for the length of the block. Pass what it yields as `on_progress`."""
    from wordsieve.cli.render.progress import reporter

    with reporter(terminal(stderr=True)) as on_progress:
        yield on_progress
