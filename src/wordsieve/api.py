"""The jobs of the command line, as functions."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeAlias

from wordsieve.analysis import review as reviews
from wordsieve.analysis import simulate as simulations
from wordsieve.analysis.review import Review
from wordsieve.analysis.simulate import Simulation
from wordsieve.catalog import day_of_answer, load_list
from wordsieve.engine.advice.advisor import advise
from wordsieve.engine.position import Position
from wordsieve.engine.proof.options import Optimum, SearchOptions
from wordsieve.engine.results import Advice, Candidate, Quality, Strategy, Suggestion
from wordsieve.engine.tree import Tree
from wordsieve.errors import (
    GameOverError,
    HardModeError,
    IllegalGuessError,
    InvalidClueError,
    NoSolutionError,
    UnknownWordError,
    WordsieveError,
)
from wordsieve.readers.clues import parse_clues
from wordsieve.rules.feedback import Clue, feedback
from wordsieve.rules.game import Game
from wordsieve.rules.modes import Mode
from wordsieve.words.shipped import DEFAULT_LIST
from wordsieve.words.wordlist import WordList

__all__ = [
    "Advice",
    "Candidate",
    "Clue",
    "Game",
    "GameOverError",
    "HardModeError",
    "IllegalGuessError",
    "InvalidClueError",
    "Mode",
    "NoSolutionError",
    "Optimum",
    "Quality",
    "Review",
    "Simulation",
    "Strategy",
    "Suggestion",
    "Tree",
    "UnknownWordError",
    "WordList",
    "WordsieveError",
    "feedback",
    "load_list",
    "optimal",
    "review",
    "simulate",
    "suggest",
]

Clues: TypeAlias = str | Iterable[str | Clue]


def suggest(
    clues: Clues = (),
    words: WordList | str = DEFAULT_LIST,
    *,
    mode: Mode | str = Mode.NORMAL,
    max_guesses: int | None = None,
    strategy: Strategy | str = Strategy.BEST,
    top: int = 10,
) -> Advice:
    """The words that fit these clues, and the best next guesses."""
    return advise(_position(clues, words, mode, max_guesses), strategy=strategy, top=top)


def optimal(
    clues: Clues = (),
    words: WordList | str = DEFAULT_LIST,
    *,
    mode: Mode | str = Mode.NORMAL,
    max_guesses: int | None = None,
    guess: str | None = None,
    jobs: int | None = None,
    time_limit: float | None = None,
    checkpoint: Path | str | None = None,
) -> Optimum:
    """The strategy with the least total after these clues, with any next guess or with this."""
    from wordsieve.engine.proof.optimal import optimal as search

    options = SearchOptions(jobs, time_limit, Path(checkpoint) if checkpoint else None)
    return search(_position(clues, words, mode, max_guesses), guess=guess, options=options)


def review(
    guesses: str | Sequence[str],
    words: WordList | str = DEFAULT_LIST,
    *,
    mode: Mode | str = Mode.NORMAL,
    max_guesses: int | None = None,
    answer: str | None = None,
) -> Review:
    """Grade a finished game. The answer defaults to the last guess."""
    listed = _word_list(words)
    played = [listed.word(w) for w in (guesses.split() if isinstance(guesses, str) else guesses)]
    clues = [Clue(word, feedback(word, listed.word(answer or played[-1]))) for word in played]
    if played and words == DEFAULT_LIST:
        listed = load_list(**day_of_answer(listed.word(answer or played[-1]))[0])
    return reviews.review(Position.of(listed, clues, mode=mode, max_guesses=max_guesses), answer)


def simulate(
    words: WordList | str = DEFAULT_LIST,
    *,
    mode: Mode | str = Mode.NORMAL,
    max_guesses: int | None = None,
    strategy: Strategy | str = Strategy.BEST,
    opener: str | None = None,
    secrets: Sequence[str] | None = None,
) -> Simulation:
    """Play a strategy against every answer of a list, or against these secrets."""
    start = _position((), words, mode, max_guesses)
    return simulations.simulate(start, strategy=strategy, opener=opener, secrets=secrets)


def _word_list(words: WordList | str) -> WordList:
    return load_list(words) if isinstance(words, str) else words


def _position(
    clues: Clues, words: WordList | str, mode: Mode | str, max_guesses: int | None
) -> Position:
    words = _word_list(words)
    rows = [clues] if isinstance(clues, str) else [str(clue) for clue in clues]
    return Position.of(words, *parse_clues(rows, words), mode=mode, max_guesses=max_guesses)
