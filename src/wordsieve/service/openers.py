"""The best first and second words, by a quick measure."""

from dataclasses import dataclass
from functools import lru_cache

from wordsieve import work
from wordsieve.analysis import openers as scoring
from wordsieve.analysis.openers import Measure, Opener, OpenerRow
from wordsieve.analysis.pairs import Pair, PairMeasure, PairRanking, rank_pairs, shipped_pairs
from wordsieve.engine.position import Position
from wordsieve.engine.proof.options import SearchOptions
from wordsieve.service.puzzle import Puzzle
from wordsieve.words.wordlist import WordList

__all__ = ["Opener", "Pair", "PairMeasure", "PairRanking", "rank_pairs"]

_table = lru_cache(maxsize=8)(scoring.opener_table)


def ranked(
    words: WordList, *, by: Measure = "letters", top: int | None = None, second: bool = False
) -> tuple[Opener, ...]:
    """The `top` first words, or all that tie for the top."""
    return scoring.openers(words, by=by, top=top, second=second)


def scope(words: WordList) -> str:
    """A sentence on which answers the scores count."""
    counted = len(scoring.scored_answers(words))
    if counted < len(words.answers):
        return f"Scores are over the {counted:,} likely answers."
    return f"Scores are over all {counted:,} answers."


@dataclass(frozen=True)
class Openers:
    """The leaders of each measure, by letter score. `notes` say what the scores are over."""

    openers: tuple[OpenerRow, ...]
    notes: tuple[str, ...]


def leaders(request: Puzzle) -> Openers:
    """The best first words by letter score, entropy, words left and worst case."""
    words = request.weighted()
    return Openers(_table(words), (scope(words), *words.notes))


@dataclass(frozen=True, kw_only=True)
class OpenerChoice(Puzzle):
    """A list, and one of its words."""

    word: str


def look_up(request: OpenerChoice) -> OpenerRow:
    """One word's row of the table of leaders."""
    return scoring.look_up(request.weighted(), request.word)


def pairs(request: Puzzle) -> PairRanking:
    """The best pairs to play blind in normal mode: from the book, or else by entropy."""
    return _pairs(request.weighted())


@lru_cache(maxsize=8)
def _pairs(words: WordList) -> PairRanking:
    found = shipped_pairs(words) or rank_pairs(Position.of(words), "entropy", 10, SearchOptions())
    work.check()  # A stopped search returns what it has, which must not be kept as the answer.
    return found
