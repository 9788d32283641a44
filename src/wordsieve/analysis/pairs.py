"""The best two words to play first whatever the colours, by optimal play or a quick measure."""

import json
from dataclasses import dataclass, replace
from importlib.resources import files
from typing import Literal, TypeAlias, get_args

from wordsieve.engine.position import Position
from wordsieve.engine.proof.options import SearchOptions
from wordsieve.engine.results import Quality
from wordsieve.errors import WordsieveError
from wordsieve.words.shipped import DEFAULT_LIST
from wordsieve.words.wordlist import WordList

PairMeasure: TypeAlias = Literal["optimal", "letters", "entropy", "remaining", "worst"]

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


def rank_pairs(start: Position, by: PairMeasure, top: int, options: SearchOptions) -> PairRanking:
    """Search for the `top` pairs. A list with a long tail is scored on its likely words."""
    from wordsieve.engine.proof.pairs import pair_figures

    if by not in get_args(PairMeasure):
        raise WordsieveError(f"There is no measure '{by}'. Try {', '.join(get_args(PairMeasure))}.")
    if not 1 <= top <= MOST_PAIRS:
        raise WordsieveError(f"Ask for 1 to {MOST_PAIRS:,} pairs, not {top:,}.")
    if start.max_guesses < 2:
        raise WordsieveError("A pair needs a limit of two guesses or more.")
    if options.checkpoint:
        raise WordsieveError("A ranking of pairs is too short a job to keep a checkpoint.")
    words = start.words
    if by == "letters":
        return _ranking(words, by, _by_letters(words, top), exhaustive=False)
    likely = replace(words, answers=tuple(sorted(words.likely))) if words.likely else words
    start = replace(start, words=likely)
    found = pair_figures(start, by, top, options)
    sign = -1 if by == "entropy" else 1
    best = sorted(found.pairs.items(), key=lambda item: sign * round(item[1], _DIGITS))[:top]
    pairs = [_pair(start, by, *two, figure) for two, figure in best]
    ranking = _ranking(words, by, pairs, exhaustive=found.exhaustive)
    early = () if found.finished else ("The search stopped early.",)
    return replace(ranking, notes=ranking.notes + early, interrupted=found.interrupted)


def shipped_pairs(words: WordList) -> PairRanking | None:
    """The leaders that scripts/build_pairs.py found for this list, within six guesses."""
    book = json.loads(files(__package__).joinpath("pairs.json").read_text("ascii"))
    rows = book.get(book_key(words))
    if rows is None or not all(word in words for row in rows for word in row[:2]):
        return None
    ranking = _ranking(words, "optimal", [Pair(*row) for row in rows], exhaustive=False)
    history = ("They use the shipped history, not yours.",) if words.likely else ()
    return replace(ranking, notes=ranking.notes + history)


def book_key(words: WordList) -> str:
    """A list's page in the book. `nyt` has one page, although its weights change daily."""
    return DEFAULT_LIST if words.name == DEFAULT_LIST and words.likely else words.fingerprint


def _pair(start: Position, by: PairMeasure, first: str, second: str, figure: float) -> Pair:
    if by != "optimal":
        return Pair(first, second, int(figure) if by == "worst" else round(figure, _DIGITS))
    total = figure * start.weight
    total = round(total, _DIGITS) if start.words.weights else round(total)
    return Pair(first, second, round(figure, _DIGITS), total)


def _by_letters(words: WordList, top: int) -> list[Pair]:
    from wordsieve.analysis.openers import openers

    best: dict[frozenset[str], Pair] = {}
    for first in openers(words, top=max(top, _LETTER_FIRSTS), second=True):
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
