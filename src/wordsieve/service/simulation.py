"""Measuring a strategy by playing it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from wordsieve.analysis import simulate as playing
from wordsieve.analysis.simulate import Simulation
from wordsieve.catalog import load_history, read_secrets
from wordsieve.engine.position import Position
from wordsieve.engine.results import OnProgress, Strategy
from wordsieve.errors import WordsieveError
from wordsieve.service.puzzle import Player
from wordsieve.settings import setting
from wordsieve.words.shipped import DEFAULT_LIST
from wordsieve.words.wordlist import WordList

__all__ = ["Simulation"]


def simulate(
    start: Position,
    *,
    strategy: Strategy | str = Strategy.BEST,
    opener: str | None = None,
    secrets: Sequence[str] | None = None,
    games: int | None = None,
    seed: int = 0,
    on_progress: OnProgress | None = None,
) -> Simulation:
    """Play every answer or secret; with several boards or a number of games, seeded draws."""
    return playing.simulate(
        start,
        strategy=strategy,
        opener=opener,
        secrets=secrets,
        games=games,
        seed=seed,
        on_progress=on_progress,
    )


def replay(
    puzzle: Player,
    numbers: range,
    *,
    strategy: Strategy | str = Strategy.BEST,
    opener: str | None = None,
    notify: Callable[[str], object] = lambda note: None,
    on_progress: OnProgress | None = None,
) -> Simulation:
    """Play stored NYT puzzles, each knowing only the days before it."""
    if puzzle.words().name != DEFAULT_LIST:
        raise WordsieveError(
            f"{setting('replay')} plays on the list {DEFAULT_LIST}. "
            f"For another list, use {setting('secrets')}."
        )
    return playing.replay(
        load_history(notify),
        numbers,
        mode=puzzle.mode,
        max_guesses=puzzle.max_guesses,
        strategy=strategy,
        opener=opener,
        use_history=puzzle.history,
        familiar=bool(puzzle.familiar),
        safest=puzzle.safest,
        on_progress=on_progress,
    )


def secrets_in(
    path: Path, words: WordList, pick: str | None, notify: Callable[[str], object]
) -> list[str]:
    """A file's words as answers to play, in order and with repeats."""
    return read_secrets(path, words, pick=pick, notify=notify)
