"""First words ranked by exact search, and the best reply to each of their patterns."""

from dataclasses import dataclass, replace

from wordsieve.engine.proof.options import Optimum, SearchOptions
from wordsieve.engine.results import Quality
from wordsieve.features.proofs import ON_THIS_MACHINE
from wordsieve.rules.feedback import Pattern
from wordsieve.service.puzzle import Count, Familiar, Puzzle
from wordsieve.words.wordlist import WordList


@dataclass(frozen=True, kw_only=True)
class ExactRequest(Puzzle, Familiar):
    """A game, and how many of its first words to prove."""

    top: Count | None = None
    """By default, all that tie for the top."""
    second: bool = False
    """Whether to add the best reply to each pattern."""
    time_limit: float | None = None


@dataclass(frozen=True)
class SecondWord:
    """The guess that follows one pattern; the score is its group's total from there on."""

    word: str
    score: float
    pattern: Pattern
    size: int


@dataclass(frozen=True)
class OptimalOpener:
    """A first word, scored by its total under the best play afterwards."""

    word: str
    score: float
    second: tuple[SecondWord, ...]
    quality: Quality
    average: float | None
    worst: int | None


@dataclass(frozen=True)
class OptimalRanking:
    """The first words with the least totals. Empty and proven if no strategy exists."""

    first: tuple[OptimalOpener, ...]
    quality: Quality
    interrupted: bool


def rank_exactly(request: ExactRequest, search: SearchOptions = ON_THIS_MACHINE) -> OptimalRanking:
    """Rank first words by their totals under the best play."""
    from wordsieve.engine.proof.optimal import rank_openers

    start = replace(request.position(), familiar=request.keeps_familiar)
    options = replace(search, time_limit=request.time_limit)
    optima = rank_openers(start, request.top or 1, options=options)
    first = []
    for o in optima:
        if o.guess is not None and o.total is not None:
            replies = _replies(start.words, o) if request.second else ()
            first.append(OptimalOpener(o.guess, o.total, replies, o.quality, o.average, o.worst))
    proven = all(o.quality is Quality.PROVEN for o in optima)
    quality = Quality.PROVEN if proven else Quality.ESTIMATE
    return OptimalRanking(tuple(first), quality, any(o.interrupted for o in optima))


def _replies(words: WordList, optimum: Optimum) -> tuple[SecondWord, ...]:
    replies = []
    for pattern, child in sorted(optimum.tree.branches.items()) if optimum.tree else ():
        if child is not None:
            games = list(child.games())
            total = sum(words.weight(game[-1].word) * len(game) for game in games)
            replies.append(SecondWord(child.guess, total, pattern, len(games)))
    return tuple(replies)
