"""First words ranked by exact search, and the best reply to each of their patterns."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from wordsieve.engine.position import Position
from wordsieve.engine.proof.options import Optimum, SearchOptions
from wordsieve.engine.results import Quality
from wordsieve.features.proofs import ON_THIS_MACHINE
from wordsieve.request.options import (
    PUZZLE,
    Count,
    takes,
)
from wordsieve.rules.feedback import Pattern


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
    by: str = "optimal"

    def __getitem__(self, place: int) -> OptimalOpener:
        return self.first[place]

    def __iter__(self) -> Iterator[OptimalOpener]:
        return iter(self.first)

    def __len__(self) -> int:
        return len(self.first)


@takes(*PUZZLE, "familiar")
def rank_exactly(
    position: Position,
    search: SearchOptions = ON_THIS_MACHINE,
    *,
    top: Count | None = None,
    second: bool = False,
    time_limit: float | None = None,
) -> OptimalRanking:
    """The `top` first words by their totals under the best play, or all that tie for the top.

    `second` adds the best reply to each pattern.
    """
    from wordsieve.engine.proof.optimal import rank_openers

    options = replace(search, time_limit=time_limit)
    optima = rank_openers(position, top or 1, options=options)
    first = []
    for o in optima:
        if o.guess is not None and o.total is not None:
            replies = _replies(position, o) if second else ()
            first.append(OptimalOpener(o.guess, o.total, replies, o.quality, o.average, o.worst))
    proven = all(o.quality is Quality.PROVEN for o in optima)
    quality = Quality.PROVEN if proven else Quality.ESTIMATE
    return OptimalRanking(tuple(first), quality, any(o.interrupted for o in optima))


def _replies(position: Position, optimum: Optimum) -> tuple[SecondWord, ...]:
    replies = []
    for pattern, child in sorted(optimum.tree.branches.items()) if optimum.tree else ():
        if child is not None:
            games = list(child.games())
            total = sum(position.words.weight(game[-1].word) * len(game) for game in games)
            shown = position.game.as_shown(optimum.guess or "", pattern)
            replies.append(SecondWord(child.guess, total, shown, len(games)))
    return tuple(replies)
