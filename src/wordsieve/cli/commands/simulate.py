"""`wordsieve simulate`: measure a strategy by playing it."""

import re
import runpy
import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from functools import partial
from pathlib import Path
from typing import Annotated

from wordsieve.cli.options import Absurd, Boards, Opener, PlayerOptions, option, with_options
from wordsieve.cli.render import console
from wordsieve.cli.render.simulation import show_one, show_several
from wordsieve.engine.results import Strategy
from wordsieve.errors import WordsieveError
from wordsieve.service import simulation
from wordsieve.service.simulation import Outputs, OwnStrategy, Simulation, Situation

_KEYS = ("games", "total", "average", "lost", "histogram", "standard_error", "lost_games", "rows")
_STRATEGY_HELP = f"{', '.join(Strategy)}, or your own as FILE.py:FUNCTION. Repeat it to compare."


@with_options
def command(
    options: PlayerOptions,
    strategies: Annotated[list[str] | None, option("--strategy", "NAME", _STRATEGY_HELP)] = None,
    opener: Opener = None,
    secrets: Annotated[
        Path | None, option("--secrets", "FILE", "Play these answers, repeats included.")
    ] = None,
    replay: Annotated[
        str | None, option("--replay", "A-B", "Play past NYT puzzles, each as on its day.")
    ] = None,
    games: Annotated[int | None, option("--games", "N", "Play N random games.", min=1)] = None,
    seed: Annotated[int, option("--seed", "N", "Which random games.")] = 0,
    boards: Boards = None,
    absurd: Absurd = False,
    output: Annotated[Path | None, option("--output", "FILE", "Write each game, as CSV.")] = None,
    tree: Annotated[Path | None, option("--tree", "FILE", "Write the strategy as a tree.")] = None,
    plot: Annotated[Path | None, option("--plot", "FILE", "Draw a .png, .svg or .pdf.")] = None,
) -> None:
    """Play a strategy against every answer. A lost game is played on, and counts its real length.

    Examples:
        wordsieve simulate --list original --opener adieu,story
        wordsieve simulate --list original --strategy entropy --strategy mine.py:guess
        wordsieve simulate --replay 1689-1889
        wordsieve simulate --boards 4 --games 100
    """
    many = boards is not None and boards > 1
    chosen = {name: _strategy(name) for name in strategies or [Strategy.BEST]}
    _at_most_one({"--replay": replay, "--secrets": secrets, "--games": games, "--absurd": absurd})
    for name, given in {
        "--replay": replay,
        "--boards": many,
        "several strategies": len(chosen) > 1,
    }.items():
        _at_most_one({"--tree": tree, name: given})
    outputs = Outputs(output, tree, plot)
    if replay:
        _at_most_one({"--replay": replay, "--boards": many, "--date": options.date})
        play = partial(simulation.replay, options.puzzle(), _puzzles(replay), notify=console.notice)
    else:
        start, hidden = options.position(boards=boards, absurd=absurd), None
        if secrets:
            hidden = simulation.secrets_in(secrets, start.words, options.pick, console.notice)
        play = partial(simulation.simulate, start, secrets=hidden, games=games, seed=seed)
    results = {}
    for name, strategy in chosen.items():
        with console.progress() as on_progress:
            results[name] = play(strategy=strategy, opener=opener, on_progress=on_progress)
    if options.json:
        console.print_json(_as_json(results))
    elif len(results) > 1:
        show_several(results)
    else:
        show_one(*results.values(), sampled=bool(replay or secrets or games or many))
    console.notice(*(f"Wrote {path}." for path in outputs.write(results)))


def _as_json(results: Mapping[str, Simulation]) -> dict[str, object]:
    """The first strategy's figures and, if there are several, each one's beside it."""
    first = next(iter(results.values()))

    def figures(result: Simulation) -> dict[str, object]:
        return {key: getattr(result, key) for key in _KEYS}

    def compared(name: str) -> dict[str, object]:
        gap, error = results[name].difference(first)
        return {
            "strategy": name,
            **figures(results[name]),
            "difference": gap,
            "difference_error": error,
        }

    return figures(first) | (
        {"strategies": list(map(compared, results))} if len(results) > 1 else {}
    )


def _strategy(name: str) -> Strategy | OwnStrategy:
    file, _, function = name.rpartition(":")
    if name.lower().endswith(".py"):
        raise WordsieveError(f"Name the function too, like {name}:guess.")
    if not file:
        return Strategy(name.lower())
    sys.path.append(str(Path(file).parent))  # As a script may, it can import its neighbours.
    with _users_code(file):
        own = runpy.run_path(file).get(function)
    if not callable(own):
        raise WordsieveError(f"{file} has no function '{function}'.")

    def guarded(situation: Situation) -> str:
        with _users_code(file):
            word: str = own(situation)
        return word

    return guarded


@contextmanager
def _users_code(file: str) -> Iterator[None]:
    """Its faults are told by line, not taken for ours, and its prints stay out of the results."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == file]
        where = f", line {lines[-1]}" if lines else ""
        raise WordsieveError(f"{file}{where}: {type(error).__name__}: {error}") from None


def _at_most_one(given: dict[str, object]) -> None:
    if len(names := [name for name, value in given.items() if value]) > 1:
        raise WordsieveError(f"{names[0]} and {names[1]} do not go together. Give just one.")


def _puzzles(text: str) -> range:
    span = re.fullmatch(r"(\d{1,6})(?:-(\d{1,6}))?", text.replace(",", "").strip())
    if span is None or int(span[1]) > int(span[2] or span[1]):
        raise WordsieveError(f"'{text}' is not a range of puzzles. Write it like 1689-1889.")
    return range(int(span[1]), int(span[2] or span[1]) + 1)
