"""`wordsieve simulate`: measure a strategy by playing it."""

import re
from functools import partial
from pathlib import Path
from typing import Annotated

from wordsieve.cli.options import Absurd, Boards, PlayerOptions, StrategyName, option, with_options
from wordsieve.cli.render import console
from wordsieve.engine.results import Strategy
from wordsieve.errors import WordsieveError
from wordsieve.service import simulation
from wordsieve.service.simulation import Simulation

_KEYS = ("games", "total", "average", "lost", "histogram", "standard_error", "lost_games")
_LOSSES_NAMED = 10


@with_options
def command(
    options: PlayerOptions,
    strategy: StrategyName = Strategy.BEST,
    opener: Annotated[str | None, option("--opener", "WORD", "Fix the first guess.")] = None,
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
) -> None:
    """Play a strategy against every answer. A lost game is played on, and counts its real length.

    Examples:
        wordsieve simulate --list original --opener salet
        wordsieve simulate --replay 1689-1889
        wordsieve simulate --boards 4 --games 100
    """
    many = boards is not None and boards > 1
    _at_most_one({"--replay": replay, "--secrets": secrets, "--games": games, "--absurd": absurd})
    if replay:
        _at_most_one({"--replay": replay, "--boards": many, "--date": options.date})
        play = partial(simulation.replay, options.puzzle(), _puzzles(replay), notify=console.notice)
    else:
        start = options.position(boards=boards, absurd=absurd)
        hidden = (
            simulation.secrets_in(secrets, start.words, options.pick, console.notice)
            if secrets
            else None
        )
        play = partial(simulation.simulate, start, secrets=hidden, games=games, seed=seed)
    with console.progress() as on_progress:
        result = play(strategy=strategy, opener=opener, on_progress=on_progress)
    if options.json:
        console.print_json({key: getattr(result, key) for key in _KEYS})
    else:
        _show(result, sampled=bool(replay or secrets or games or many))


def _at_most_one(given: dict[str, object]) -> None:
    if len(names := [name for name, value in given.items() if value]) > 1:
        raise WordsieveError(f"{names[0]} and {names[1]} do not go together. Give just one.")


def _puzzles(text: str) -> range:
    span = re.fullmatch(r"(\d{1,6})(?:-(\d{1,6}))?", text.replace(",", "").strip())
    if span is None or int(span[1]) > int(span[2] or span[1]):
        raise WordsieveError(f"'{text}' is not a range of puzzles. Write it like 1689-1889.")
    return range(int(span[1]), int(span[2] or span[1]) + 1)


def _show(result: Simulation, *, sampled: bool) -> None:
    """The figures. Over every answer the average is exact, and so has no standard error."""
    error = f" (standard error {result.standard_error:.3f})" * (sampled and result.games > 1)
    named = ", ".join(result.lost_games[:_LOSSES_NAMED]) + ", ..." * (result.lost > _LOSSES_NAMED)
    console.show_facts(
        {
            "Games": f"{result.games:,}",
            "Total": console.count(result.total, "guess"),
            "Average": f"{result.average:.4f}{error}",
            "Lost": f"{result.lost:,} ({named})" if result.lost else "0",
        }
    )
    console.show("", console.histogram(result.histogram))
