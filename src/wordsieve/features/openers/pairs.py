"""The best two words to play first whatever the colours, by optimal play or a quick measure."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated, Literal, TypeAlias

from wordsieve import work
from wordsieve.engine import books
from wordsieve.engine.position import Position
from wordsieve.engine.proof.options import SearchOptions
from wordsieve.engine.results import Quality
from wordsieve.errors import WordsieveError
from wordsieve.features.openers.scores import CHOICE, rank
from wordsieve.features.proofs import ON_THIS_MACHINE
from wordsieve.request.options import (
    takes,
)
from wordsieve.request.puzzle import Puzzle, Wishes
from wordsieve.settings import setting
from wordsieve.words.wordlist import WordList

PairMeasure: TypeAlias = Literal["optimal", "letters", "entropy", "remaining", "worst"]

BOOK = "pairs"
MOST_PAIRS = 1000
_LETTER_FIRSTS = 100
_DIGITS = 9
"""Sums taken in another order differ in their last digits, which must not break a tie."""


@dataclass(frozen=True)
class Pair:
    """Two first words. `score` is the measure's figure: for optimal play, the average."""

    first: str
    second: str
    score: int | float
    total: int | float | None = None
    """Under optimal play afterwards. The second word is skipped only if the first wins."""


@dataclass(frozen=True)
class PairRanking:
    """The best pairs found. Each figure is exact; `quality` says if no better pair can exist."""

    by: PairMeasure
    pairs: tuple[Pair, ...]
    quality: Quality
    notes: tuple[str, ...]
    interrupted: bool = False


@takes(*CHOICE, "max_guesses")
def rank_pairs(
    puzzle: Puzzle,
    wishes: Wishes,
    search: SearchOptions = ON_THIS_MACHINE,
    *,
    by: PairMeasure | None = None,
    top: Annotated[int, range(1, MOST_PAIRS + 1)] = 10,
    time_limit: float | None = None,
) -> PairRanking:
    """The best pairs to play blind in normal mode, scored on the list's likely words.

    With no `by`, it gives the shipped ranking by optimal play, or else one by entropy.
    """
    start = puzzle.position(wishes=wishes)
    words = start.words
    limited = puzzle.max_guesses is not None or time_limit is not None
    if limited and by not in (None, "optimal"):
        name = "time_limit" if puzzle.max_guesses is None else "max_guesses"
        raise WordsieveError(f"Only optimal play takes {setting(name)}. Leave it out.")
    if start.max_guesses < 2:
        raise WordsieveError("A pair needs a limit of two guesses or more.")
    if search.checkpoint:
        raise WordsieveError("A ranking of pairs is too short a job to keep a checkpoint.")
    if by == "letters":
        return _ranking(words, by, _by_letters(start, top), exhaustive=False)
    if by or limited:
        return _searched(start, by or "optimal", top, replace(search, time_limit=time_limit))
    shipped = shipped_pairs(start)
    if shipped and top <= len(shipped.pairs):
        return replace(shipped, pairs=shipped.pairs[:top])
    return _by_entropy(start, top)


@lru_cache(maxsize=8)
def _by_entropy(start: Position, top: int) -> PairRanking:
    found = _searched(start, "entropy", top, ON_THIS_MACHINE)
    work.check()  # A stopped search returns what it has, which must not be kept as the answer.
    return found


def _searched(start: Position, by: PairMeasure, top: int, options: SearchOptions) -> PairRanking:
    from wordsieve.engine.proof.pairs import pair_figures

    words = start.words
    likely = replace(words, answers=tuple(sorted(words.likely))) if words.likely else words
    start = replace(start, words=likely)
    found = pair_figures(start, by, top, options)
    sign = -1 if by == "entropy" else 1
    best = sorted(found.pairs.items(), key=lambda item: sign * round(item[1], _DIGITS))[:top]
    pairs = [_pair(start, by, *two, figure) for two, figure in best]
    ranking = _ranking(words, by, pairs, exhaustive=found.exhaustive)
    early = () if found.finished else ("The search stopped early.",)
    return replace(ranking, notes=ranking.notes + early, interrupted=found.interrupted)


def shipped_pairs(start: Position) -> PairRanking | None:
    """The leaders that scripts/build_pairs.py found for this game."""
    words, entry = start.words, books.look_up(BOOK, start)
    if entry is None or not all(word in words for row in entry.content for word in row[:2]):
        return None
    ranking = _ranking(words, "optimal", [Pair(*row) for row in entry.content], exhaustive=False)
    history = ("They use the shipped history, not yours.",) if entry.any_history else ()
    return replace(ranking, notes=ranking.notes + history)


def _pair(start: Position, by: PairMeasure, first: str, second: str, figure: float) -> Pair:
    if by != "optimal":
        return Pair(first, second, int(figure) if by == "worst" else round(figure, _DIGITS))
    total = figure * start.weight
    total = round(total, _DIGITS) if start.words.weights else round(total)
    return Pair(first, second, round(figure, _DIGITS), total)


def _by_letters(start: Position, top: int) -> list[Pair]:
    firsts = rank(start, by="letters", top=max(top, _LETTER_FIRSTS), second=True)
    best: dict[frozenset[str], Pair] = {}
    for first in firsts:
        for second in first.second:
            pair = Pair(first.word, second.word, first.score + second.score)
            if first.word != second.word:
                best.setdefault(frozenset((first.word, second.word)), pair)
    return sorted(best.values(), key=lambda pair: -pair.score)[:top]


def _ranking(words: WordList, by: PairMeasure, pairs: list[Pair], exhaustive: bool) -> PairRanking:
    notes = [f"Figures are over the {len(words.likely):,} likely answers."] if words.likely else []
    if not exhaustive:
        figure = "proven for its pair" if by == "optimal" else "exact"
        notes.append(f"Each figure is {figure}. That no other pair does better is an estimate.")
    quality = Quality.PROVEN if exhaustive else Quality.ESTIMATE
    return PairRanking(by, tuple(pairs), quality, tuple(notes))
