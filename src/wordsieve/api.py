"""The jobs of the command line, as functions."""

import datetime
from collections.abc import Callable, Iterable, Sequence
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any, Literal, TypeAlias, TypeVar

from wordsieve.engine.results import (
    Advice,
    BoardAdvice,
    Candidate,
    Par,
    Quality,
    Repair,
    Strategy,
    Suggestion,
    Trap,
    WordTrait,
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
from wordsieve.features import advice, outcome, proofs
from wordsieve.features import find as finding
from wordsieve.features import sheet as sheets
from wordsieve.features.find import Found, FoundWord, PastPuzzle
from wordsieve.features.group.standings import Standings, rank
from wordsieve.features.group.table import Standing
from wordsieve.features.hints import Hint, HintKind, give_hints
from wordsieve.features.openers import scores
from wordsieve.features.openers.best import BestOpener
from wordsieve.features.openers.exact import OptimalOpener, OptimalRanking, SecondWord, rank_exactly
from wordsieve.features.openers.pairs import (
    Pair,
    PairMeasure,
    PairRanking,
    rank_pairs,
)
from wordsieve.features.openers.scores import Measure, Opener, Ranking, Scored
from wordsieve.features.patterns import patterns
from wordsieve.features.proofs import Optimum, SearchOptions
from wordsieve.features.review import entered
from wordsieve.features.review.causes import Cause
from wordsieve.features.review.results import Review, ReviewRow
from wordsieve.features.sheet import Sheet, SheetRow
from wordsieve.features.simulate import playing
from wordsieve.features.simulate.policy import OwnStrategy, Situation
from wordsieve.features.simulate.results import PlayedGame, Simulation
from wordsieve.features.split import Group
from wordsieve.files import check_writable
from wordsieve.library.lists import load_list
from wordsieve.notebook import present
from wordsieve.readers.uploads import Upload
from wordsieve.request.options import options_of
from wordsieve.request.resolve import ask, resolve
from wordsieve.rules import feedback as rules
from wordsieve.rules.feedback import Clue, Pattern
from wordsieve.rules.game import Game
from wordsieve.rules.modes import Mode
from wordsieve.wire import from_python
from wordsieve.words.alphabet import Alphabet
from wordsieve.words.wordlist import WordList

__all__ = [
    "Advice",
    "BestOpener",
    "BoardAdvice",
    "Candidate",
    "Cause",
    "Clue",
    "Found",
    "FoundWord",
    "Game",
    "GameOverError",
    "Group",
    "HardModeError",
    "Hint",
    "HintKind",
    "IllegalGuessError",
    "InvalidClueError",
    "LimitError",
    "Mode",
    "NoSolutionError",
    "Opener",
    "OptimalOpener",
    "OptimalRanking",
    "Optimum",
    "Pair",
    "PairRanking",
    "Par",
    "PastPuzzle",
    "PlayedGame",
    "Quality",
    "Ranking",
    "ReadError",
    "Repair",
    "Review",
    "ReviewRow",
    "Scored",
    "SecondWord",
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
    "WordTrait",
    "WordsieveError",
    "best_pairs",
    "feedback",
    "find",
    "hints",
    "load_list",
    "openers",
    "optimal",
    "par",
    "patterns",
    "rank_chat",
    "review",
    "sheet",
    "simulate",
    "suggest",
]
_PUBLIC = [globals().get(name) for name in __all__]
present(kind for kind in _PUBLIC if is_dataclass(kind) and kind is not WordList)

Clues: TypeAlias = str | Iterable[str | Clue]
Several: TypeAlias = str | Iterable[str]
Words: TypeAlias = WordList | str
Day: TypeAlias = datetime.date | str | None
T = TypeVar("T")


def feedback(guess: str, answer: str) -> Pattern:
    """The colours that a guess earns. Case and the way that an accent is typed do not matter."""
    return rules.feedback(*(Alphabet().fold(word.strip()) for word in (guess, answer)))


def suggest(
    clues: Clues = (),
    words: Words | None = None,
    *,
    game: str | None = None,
    length: int | None = None,
    first: str | None = None,
    date: Day = None,
    history: bool = True,
    mode: Mode | str = Mode.NORMAL,
    max_guesses: int | None = None,
    familiar: bool | None = None,
    safest: bool = False,
    avoid: Several = (),
    boards: int | None = None,
    absurd: bool = False,
    strategy: Strategy | str = Strategy.BEST,
    top: int = 10,
    guess: Several = (),
    opener: Several = (),
) -> Advice:
    """The words that fit these clues, and the best next guesses beside any of your own."""
    return ask(
        advice.advise, _options(advice.advise, locals(), guess="guesses") | {"candidates": None}
    )


def hints(
    clues: Clues = (),
    words: Words | None = None,
    *,
    game: str | None = None,
    first: str | None = None,
    length: int | None = None,
    date: Day = None,
    history: bool = True,
    mode: Mode | str = Mode.NORMAL,
    max_guesses: int | None = None,
    familiar: bool | None = None,
    safest: bool = False,
    avoid: Several = (),
    boards: int | None = None,
    absurd: bool = False,
    strategy: Strategy | str = Strategy.BEST,
    count: int = 1,
) -> tuple[Hint, ...]:
    """The first `count` of four steps to a good word that could be the answer."""
    return _ask(give_hints, locals()).hints


def par(
    answer: str,
    words: Words | None = None,
    *,
    game: str | None = None,
    length: int | None = None,
    first: str | None = None,
    max_guesses: int | None = None,
) -> Par:
    """An estimate of how ordinary players do on an answer, checked on English Wordle alone."""
    return _ask(outcome.word_par, locals())


def find(
    pattern: str = "",
    words: Words | None = None,
    *,
    game: str | None = None,
    length: int | None = None,
    first: str | None = None,
    date: Day = None,
    history: bool = True,
    has: str = "",
    without: str = "",
    top: int | None = None,
    crude: bool = False,
) -> Found:
    """The words that fit a pattern such as `?a??e`, likeliest first."""
    return _ask(finding.find, locals())


def sheet(
    opener: str,
    words: Words | None = None,
    *,
    game: str | None = None,
    length: int | None = None,
    first: str | None = None,
    date: Day = None,
    history: bool = True,
    mode: Mode | str = Mode.NORMAL,
    max_guesses: int | None = None,
    familiar: bool | None = None,
    safest: bool = False,
    avoid: Several = (),
) -> Sheet:
    """The reply to each pattern of an opener, likeliest first."""
    return _ask(sheets.sheet, locals())


def optimal(
    clues: Clues = (),
    words: Words | None = None,
    *,
    game: str | None = None,
    length: int | None = None,
    first: str | None = None,
    date: Day = None,
    history: bool = True,
    mode: Mode | str = Mode.NORMAL,
    max_guesses: int | None = None,
    guess: str | None = None,
    guarantee: bool = False,
    time_limit: float | None = None,
    jobs: int | None = None,
    checkpoint: Path | str | None = None,
    certificate: Path | str | None = None,
) -> Optimum:
    """The strategy with the least total after these clues, or with `guarantee` the least worst.

    `guess` fixes the next guess, or a pair to play blind: "parse,clint". `certificate` is a file
    in which to write a proof that no total is lower.
    """
    given = _options(proofs.prove, locals(), jobs=None, checkpoint=None, certificate=None)
    position = resolve(given).position
    saved = Path(checkpoint) if checkpoint else None
    if certificate:
        check_writable(Path(certificate), [saved] if saved else [])
        proofs.check_certifiable(position, guess, guarantee, time_limit)
    found = ask(proofs.prove, given, search=SearchOptions(jobs=jobs, checkpoint=saved))
    if certificate:
        proofs.write_certificate(position, guess, found, Path(certificate))
    return found


def openers(
    words: Words | None = None,
    *,
    game: str | None = None,
    length: int | None = None,
    first: str | None = None,
    date: Day = None,
    history: bool = True,
    familiar: bool | None = None,
    by: Measure | Literal["optimal"] | None = None,
    top: int | None = None,
    second: bool = False,
    mode: Mode | str | None = None,
    max_guesses: int | None = None,
    time_limit: float | None = None,
) -> Ranking | OptimalRanking:
    """The best first words by a measure, by default `letters`: the `top` ones, or all that tie.

    Only `by="optimal"`, which is an exact search, takes `mode`, `max_guesses` and `time_limit`.
    """
    if by == "optimal":
        return ask(rank_exactly, _options(rank_exactly, locals(), by=None))
    return _ask(scores.rank, locals())


def best_pairs(
    words: Words | None = None,
    *,
    game: str | None = None,
    length: int | None = None,
    first: str | None = None,
    date: Day = None,
    history: bool = True,
    max_guesses: int | None = None,
    familiar: bool | None = None,
    by: PairMeasure = "optimal",
    top: int = 10,
    time_limit: float | None = None,
    jobs: int | None = None,
) -> PairRanking:
    """The best two words to play first whatever the colours."""
    return ask(
        rank_pairs, _options(rank_pairs, locals(), jobs=None), search=SearchOptions(jobs=jobs)
    )


def review(
    guesses: Clues,
    words: Words | None = None,
    *,
    game: str | None = None,
    length: int | None = None,
    first: str | None = None,
    date: Day = None,
    history: bool = True,
    mode: Mode | str = Mode.NORMAL,
    max_guesses: int | None = None,
    familiar: bool | None = None,
    safest: bool = False,
    avoid: Several = (),
    absurd: bool = False,
    answer: str | None = None,
    what_if: str | None = None,
    save: bool = False,
) -> Review:
    """Grade a game, given as words or as clues. `save` counts it in your statistics."""
    return _ask(entered.review, locals())


def rank_chat(
    chat: Path | str | Iterable[Path | str], *, game: str | None = None, last: int | None = None
) -> Standings:
    """Rank the players of an exported chat by their shared grids, given its path or its paths."""
    paths = [chat] if isinstance(chat, Path | str) else chat
    return rank(map(Upload.at, paths), **_options(rank, {"game": game, "last": last}))


def simulate(
    words: Words | None = None,
    *,
    game: str | None = None,
    length: int | None = None,
    first: str | None = None,
    date: Day = None,
    history: bool = True,
    mode: Mode | str = Mode.NORMAL,
    max_guesses: int | None = None,
    familiar: bool | None = None,
    safest: bool = False,
    avoid: Several = (),
    boards: int | None = None,
    absurd: bool = False,
    strategy: Strategy | str | OwnStrategy = Strategy.BEST,
    opener: Several | None = None,
    secrets: Sequence[str] | None = None,
    replay: str | None = None,
    games: int | None = None,
    seed: int | None = None,
) -> Simulation:
    """Play a strategy, or your function, against every answer of a list or these secrets."""
    return _ask(playing.simulate, locals())


def _ask(feature: Callable[..., T], arguments: dict[str, Any]) -> T:
    return ask(feature, _options(feature, arguments))


def _options(
    feature: Callable[..., Any], arguments: dict[str, Any], **renamed: str | None
) -> dict[str, Any]:
    """A feature's options from all of a function's arguments, so that none can be dropped.

    `renamed` gives an argument's option where that has another name, or None where it has none.
    """
    options, names = options_of(feature), {"words": "list"} | renamed
    values = {name: option.default for name, option in options.items()}
    for argument, value in arguments.items():
        if (name := names.get(argument, argument)) and value is not None:
            if name not in options:
                raise WordsieveError(f"The argument {argument} would change nothing here.")
            values[name] = from_python(options[name].type, value, name)
    return values
