"""First words ranked by exact search, and the best reply to each of their patterns."""

from dataclasses import dataclass

from wordsieve.engine.position import Position
from wordsieve.engine.proof.options import Optimum, SearchOptions
from wordsieve.engine.results import Quality
from wordsieve.rules.feedback import Pattern
from wordsieve.words.wordlist import WordList


@dataclass(frozen=True)
class Reply:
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
    second: tuple[Reply, ...]
    quality: Quality
    average: float | None
    worst: int | None


@dataclass(frozen=True)
class OptimalRanking:
    """The first words with the least totals. Empty and proven if no strategy exists."""

    first: tuple[OptimalOpener, ...]
    quality: Quality
    interrupted: bool


def optimal_openers(
    start: Position, *, top: int | None = None, second: bool = False, options: SearchOptions
) -> OptimalRanking:
    """Rank first words by exact search; `second` adds the best reply to each pattern."""
    from wordsieve.engine.proof.optimal import rank_openers

    optima = rank_openers(start, top or 1, options=options)
    first = []
    for o in optima:
        if o.guess is not None and o.total is not None:
            replies = _replies(start.words, o) if second else ()
            first.append(OptimalOpener(o.guess, o.total, replies, o.quality, o.average, o.worst))
    proven = all(o.quality is Quality.PROVEN for o in optima)
    quality = Quality.PROVEN if proven else Quality.ESTIMATE
    return OptimalRanking(tuple(first), quality, any(o.interrupted for o in optima))


def _replies(words: WordList, optimum: Optimum) -> tuple[Reply, ...]:
    replies = []
    for pattern, child in sorted(optimum.tree.branches.items()) if optimum.tree else ():
        if child is not None:
            games = list(child.games())
            total = sum(words.weight(game[-1].word) * len(game) for game in games)
            replies.append(Reply(child.guess, total, pattern, len(games)))
    return tuple(replies)
