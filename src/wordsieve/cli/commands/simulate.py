"""`wordsieve simulate`: measure a strategy by playing it."""

import runpy
import sys
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from wordsieve.cli.options import (
    Opener,
    Options,
    option,
    with_options,
)
from wordsieve.cli.render import console
from wordsieve.cli.render.simulation import show_one, show_several
from wordsieve.engine.results import Strategy
from wordsieve.errors import WordsieveError
from wordsieve.features.simulate.outputs import Outputs
from wordsieve.features.simulate.playing import simulate
from wordsieve.features.simulate.policy import OwnStrategy, Situation
from wordsieve.features.simulate.results import Simulation
from wordsieve.library.own import read_secrets
from wordsieve.request.options import shared_of
from wordsieve.rules.game import Variant

_STRATEGY_HELP = f"{', '.join(Strategy)}, or your own as FILE.py:FUNCTION. Repeat it to compare."


@with_options(*shared_of(simulate))
def command(
    options: Options,
    strategies: Annotated[list[str] | None, option("--strategy", "NAME", _STRATEGY_HELP)] = None,
    opener: Opener = None,
    secrets: Annotated[
        Path | None, option("--secrets", "FILE", "Play these answers, repeats included.")
    ] = None,
    replay: Annotated[
        str | None, option("--replay", "A-B", "Play past NYT puzzles, each as on its day.")
    ] = None,
    games: Annotated[int | None, option("--games", "N", "Play N random games.", min=1)] = None,
    seed: Annotated[int | None, option("--seed", "N", "Which random games.")] = None,
    table: Annotated[Path | None, option("--output", "FILE", "Write each game, as CSV.")] = None,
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
    chosen = {name: _strategy(name) for name in strategies or [Strategy.BEST]}
    puzzle, wishes, _ = options.for_strategies(*chosen.values()).request()
    several = puzzle.variant is Variant.SEVERAL
    if tree and (replay or several or len(chosen) > 1):
        raise WordsieveError(
            "--tree writes one strategy for one position, so it does not go with --replay, "
            "--boards or several strategies."
        )
    outputs = Outputs(table, tree, plot)
    if puzzle.variant is Variant.ORDINARY and not replay:
        console.notice(*puzzle.weighted().notes)
    hidden = None
    if secrets:
        hidden = read_secrets(secrets, puzzle.words, pick=options.pick, notify=console.notice)
    results = {}
    for name, strategy in chosen.items():
        with console.progress() as on_progress:
            results[name] = simulate(
                puzzle,
                wishes if strategy is Strategy.BEST else replace(wishes, safest=False),
                on_progress,
                strategy=strategy,
                opener=opener or (),
                secrets=hidden,
                replay=replay,
                games=games,
                seed=seed,
            )
    if options.json:
        console.print_json(_as_json(results))
    elif len(results) > 1:
        show_several(results)
    else:
        show_one(*results.values(), sampled=bool(replay or secrets or games or several))
    console.notice(*(f"Wrote {path}." for path in outputs.write(results)))


def _as_json(results: Mapping[str, Simulation]) -> dict[str, object]:
    """The first strategy's figures and, if there are several, each one's beside it."""
    first = next(iter(results.values()))
    if len(results) == 1:
        return vars(first)
    compared = []
    for name, result in results.items():
        gap, error = result.difference(first)
        compared.append(
            {"strategy": name, **vars(result), "difference": gap, "difference_error": error}
        )
    return vars(first) | {"strategies": compared}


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
