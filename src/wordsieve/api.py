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
from wordsieve.service import find as finding
from wordsieve.service import review as reviews
from wordsieve.service import sheet as sheets
from wordsieve.service.find import Found, FoundWord, PastPuzzle
from wordsieve.service.group import Standing, Standings, rank
from wordsieve.service.keeping import keep_review
from wordsieve.service.lists import load_list
from wordsieve.service.openers import Pair, PairMeasure, PairRanking, rank_pairs
from wordsieve.service.proofs import Optimum, SearchOptions
from wordsieve.service.puzzle import Player
from wordsieve.service.reading import Upload
from wordsieve.service.review import Group, Review, ReviewRow
from wordsieve.service.sheet import Sheet, SheetRow
from wordsieve.service.simulation import OwnStrategy, PlayedGame, Simulation, Situation, patterns
from wordsieve.words.alphabet import Alphabet
from wordsieve.words.shipped import DEFAULT_LIST
from wordsieve.words.wordlist import WordList

__all__ = [
    "Advice",
    "BoardAdvice",
    "Candidate",
    "Clue",
    "Found",
    "FoundWord",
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
    "Pair",
    "PairRanking",
    "PastPuzzle",
    "PlayedGame",
    "Quality",
    "ReadError",
    "Repair",
    "Review",
    "ReviewRow",
    "Sheet",
    "SheetRow",
    "Simulation",
    "Situation",
    "Standing",
    "Standings",
    "StoreError",
    "Strategy",
    "Suggestion",
    "Trap",
    "Tree",
    "UnknownWordError",
    "WordList",
    "WordListError",
    "WordsieveError",
    "best_pairs",
    "feedback",
    "find",
    "load_list",
    "optimal",
    "patterns",
    "rank_chat",
    "review",
    "sheet",
    "simulate",
    "suggest",
]

Clues: TypeAlias = str | Iterable[str | Clue]
Several: TypeAlias = str | Iterable[str]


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
    familiar: bool | None = None,
    safest: bool = False,
    guess: Several = (),
    avoid: Several = (),
) -> Advice:
    """The words that fit these clues, and the best next guesses beside any of your own."""
    position = _position(clues, words, mode, max_guesses, familiar, safest).avoiding(_each(avoid))
    return advice.advise(position, strategy=strategy, top=top, asked=_each(guess))


def find(
    pattern: str = "", words: WordList | str = DEFAULT_LIST, *, has: str = "", without: str = ""
) -> Found:
    """The words that fit a pattern such as `?a??e`, likeliest first."""
    return finding.find(finding.FindRequest(list=words, pattern=pattern, has=has, without=without))


def sheet(
    opener: str,
    words: WordList | str = DEFAULT_LIST,
    *,
    mode: Mode | str = Mode.NORMAL,
    max_guesses: int | None = None,
    familiar: bool | None = None,
    safest: bool = False,
) -> Sheet:
    """The reply to each pattern of an opener, likeliest first."""
    request = sheets.SheetRequest(
        list=words,
        mode=Mode(mode),
        max_guesses=max_guesses,
        familiar=familiar,
        safest=safest,
        opener=opener,
    )
    return sheets.sheet(request)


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
    guarantee: bool = False,
) -> Optimum:
    """The strategy with the least total after these clues, or with `guarantee` the least worst.

    `guess` fixes the next guess, or a pair to play blind: "parse,clint".
    """
    options = SearchOptions(jobs, time_limit, Path(checkpoint) if checkpoint else None)
    position = _position(clues, words, mode, max_guesses)
    return proofs.optimal(position, guess, options, guarantee=guarantee)


def best_pairs(
    words: WordList | str = DEFAULT_LIST,
    *,
    by: PairMeasure = "optimal",
    top: int = 10,
    max_guesses: int | None = None,
    jobs: int | None = None,
) -> PairRanking:
    """The best two words to play first whatever the colours."""
    return rank_pairs(_position((), words, Mode.NORMAL, max_guesses), by, top, SearchOptions(jobs))


def review(
    guesses: str | Sequence[str],
    words: WordList | str = DEFAULT_LIST,
    *,
    mode: Mode | str = Mode.NORMAL,
    max_guesses: int | None = None,
    answer: str | None = None,
    familiar: bool | None = None,
    save: bool = False,
) -> Review:
    """Grade a finished game. The answer defaults to the last guess. `save` counts it in stats."""
    played = [guesses] if isinstance(guesses, str) else guesses
    request = reviews.ReviewRequest(
        list=words,
        mode=Mode(mode),
        max_guesses=max_guesses,
        guesses=played,
        answer=answer,
        familiar=familiar,
    )
    graded = reviews.review(request)
    if save:
        keep_review(graded, request)
    return graded


def rank_chat(chat: Path | str) -> Standings:
    """Rank the players of an exported chat, given its path, by the grids that they shared."""
    return rank(Upload.at(chat))


def simulate(
    words: WordList | str = DEFAULT_LIST,
    *,
    mode: Mode | str = Mode.NORMAL,
    max_guesses: int | None = None,
    strategy: Strategy | str | OwnStrategy = Strategy.BEST,
    opener: str | Sequence[str] | None = None,
    secrets: Sequence[str] | None = None,
    familiar: bool | None = None,
    safest: bool = False,
) -> Simulation:
    """Play a strategy, or your function, against every answer of a list or these secrets."""
    start = _position((), words, mode, max_guesses, familiar, safest)
    return simulation.simulate(start, strategy=strategy, opener=opener, secrets=secrets)


def _position(
    clues: Clues,
    words: WordList | str,
    mode: Mode | str,
    max_guesses: int | None,
    familiar: bool | None = False,
    safest: bool = False,
) -> Position:
    player = Player(
        list=words, mode=Mode(mode), max_guesses=max_guesses, familiar=familiar, safest=safest
    )
    return player.typed(_each(clues))


def _each(given: Clues) -> list[str]:
    return [given] if isinstance(given, str) else [str(item) for item in given]
