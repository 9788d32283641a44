"""The jobs of the command line, as functions."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeAlias

from wordsieve.engine.position import Position
from wordsieve.engine.results import (
    Advice,
    BoardAdvice,
    Candidate,
    Quality,
    Repair,
    Strategy,
    Suggestion,
    Trap,
)
from wordsieve.engine.tree import Tree
from wordsieve.errors import (
    GameOverError,
    HardModeError,
    IllegalGuessError,
    InvalidClueError,
    LimitError,
    NoSolutionError,
    ReadError,
    StoreError,
    UnknownWordError,
    WordListError,
    WordsieveError,
)
from wordsieve.rules import feedback as rules
from wordsieve.rules.feedback import Clue, Pattern
from wordsieve.rules.game import Game
from wordsieve.rules.modes import Mode
from wordsieve.service import advice, proofs, simulation
from wordsieve.service import review as reviews
from wordsieve.service.lists import load_list
from wordsieve.service.proofs import Optimum, SearchOptions
from wordsieve.service.puzzle import Puzzle
from wordsieve.service.review import Group, Review, ReviewRow
from wordsieve.service.simulation import Simulation
from wordsieve.words.alphabet import Alphabet
from wordsieve.words.shipped import DEFAULT_LIST
from wordsieve.words.wordlist import WordList

__all__ = [
    "Advice",
    "BoardAdvice",
    "Candidate",
    "Clue",
    "Game",
    "GameOverError",
    "Group",
    "HardModeError",
    "IllegalGuessError",
    "InvalidClueError",
    "LimitError",
    "Mode",
    "NoSolutionError",
    "Optimum",
    "Quality",
    "ReadError",
    "Repair",
    "Review",
    "ReviewRow",
    "Simulation",
    "StoreError",
    "Strategy",
    "Suggestion",
    "Trap",
    "Tree",
    "UnknownWordError",
    "WordList",
    "WordListError",
    "WordsieveError",
    "feedback",
    "load_list",
    "optimal",
    "review",
    "simulate",
    "suggest",
]

Clues: TypeAlias = str | Iterable[str | Clue]


def feedback(guess: str, answer: str) -> Pattern:
    """The colours that a guess earns. Case and the way that an accent is typed do not matter."""
    return rules.feedback(*(Alphabet().fold(word.strip()) for word in (guess, answer)))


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
    return advice.advise(_position(clues, words, mode, max_guesses), strategy=strategy, top=top)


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
    options = SearchOptions(jobs, time_limit, Path(checkpoint) if checkpoint else None)
    return proofs.optimal(_position(clues, words, mode, max_guesses), guess, options)


def review(
    guesses: str | Sequence[str],
    words: WordList | str = DEFAULT_LIST,
    *,
    mode: Mode | str = Mode.NORMAL,
    max_guesses: int | None = None,
    answer: str | None = None,
) -> Review:
    """Grade a finished game. The answer defaults to the last guess."""
    played = [guesses] if isinstance(guesses, str) else guesses
    return reviews.review(
        reviews.ReviewRequest(
            list=words, mode=Mode(mode), max_guesses=max_guesses, guesses=played, answer=answer
        )
    )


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
    return simulation.simulate(start, strategy=strategy, opener=opener, secrets=secrets)


def _position(
    clues: Clues, words: WordList | str, mode: Mode | str, max_guesses: int | None
) -> Position:
    rows = [clues] if isinstance(clues, str) else [str(clue) for clue in clues]
    return Puzzle(list=words, mode=Mode(mode), max_guesses=max_guesses).typed(rows)
