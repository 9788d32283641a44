"""Measuring a strategy by playing it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordsieve.analysis import chart
from wordsieve.analysis import simulate as playing
from wordsieve.analysis.policy import OwnStrategy, Situation
from wordsieve.analysis.simulate import simulate
from wordsieve.analysis.simulation import PlayedGame, Simulation
from wordsieve.analysis.treefile import write_tree
from wordsieve.catalog import load_history, read_secrets
from wordsieve.engine.results import OnProgress, Strategy
from wordsieve.errors import WordsieveError
from wordsieve.files import check_writable, csv_text, write_whole
from wordsieve.rules.feedback import LENGTHS
from wordsieve.service.puzzle import Player
from wordsieve.settings import setting
from wordsieve.words.alphabet import Alphabet
from wordsieve.words.shipped import DEFAULT_LIST
from wordsieve.words.wordlist import WordList

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["OwnStrategy", "PlayedGame", "Simulation", "Situation", "simulate"]


def replay(
    puzzle: Player,
    numbers: range,
    *,
    strategy: Strategy | str | OwnStrategy = Strategy.BEST,
    opener: Sequence[str] | None = None,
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


@dataclass(frozen=True)
class Outputs:
    """The files that a simulation is saved in. They are checked first, as it may take long."""

    games: Path | None
    tree: Path | None
    plot: Path | None

    def __post_init__(self) -> None:
        for path in filter(None, vars(self).values()):
            check_writable(path)
        if self.plot:
            chart.chart_format(self.plot)

    def write(self, results: Mapping[str, Simulation]) -> list[Path]:
        """Save each strategy's games and their chart, and the first one's tree."""
        if self.games:
            rows = (
                (name, game.answer, len(game.guesses), int(game.won), " ".join(game.guesses))
                for name, result in results.items()
                for game in result.rows
            )
            heading = ("strategy", "answer", "length", "won", "guesses")
            write_whole(self.games, csv_text([heading, *rows]))
        if self.plot:
            write_whole(self.plot, chart.chart(results, chart.chart_format(self.plot)))
        if self.tree:
            write_tree(next(iter(results.values())).tree(), self.tree)
        return list(filter(None, vars(self).values()))


def patterns(guesses: Sequence[str], answers: Sequence[str]) -> "NDArray[np.unsignedinteger[Any]]":
    """The pattern of each guess for each answer, [guess, answer], as numbers in base 3."""
    from wordsieve.kernels.patterns import encode, pattern_rows

    fold = Alphabet().fold
    asked, hidden = list(map(fold, guesses)), list(map(fold, answers))
    lengths = set(map(len, asked + hidden))
    if not asked or not hidden or len(lengths) > 1 or not lengths <= set(LENGTHS):
        raise WordsieveError("Give at least one guess and one answer, all of one length, 3 to 11.")
    letters = "".join(sorted(set("".join(asked + hidden))))
    return pattern_rows(encode(hidden, letters), encode(asked, letters)).T
