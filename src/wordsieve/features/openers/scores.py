"""First words, ranked by a quick measure, and the second words that go with them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from wordsieve.engine.advice.diagnosis import plausible
from wordsieve.engine.position import Position
from wordsieve.engine.results import Quality
from wordsieve.engine.scoring.letters import blanked, letter_scores
from wordsieve.features.openers.best import BestOpener, best_openers
from wordsieve.request.options import (
    DAY,
    WORDS,
    Count,
    takes,
)
from wordsieve.rules.feedback import groups
from wordsieve.words.familiar import familiar_words
from wordsieve.words.wordlist import WordList

Measure: TypeAlias = Literal["letters", "entropy", "remaining", "worst"]
_Scores: TypeAlias = NDArray[np.float64]
"""A figure for each legal guess."""

CHOICE = (*WORDS, *DAY, "familiar")
"""The options that choose the answers to score on, and the words that may be played."""
_HIGH_IS_GOOD = ("letters", "entropy")
# Sums taken in another order differ in their last digits, which must not break a tie.
_DIGITS = 6
_LEADERS = 25


@dataclass(frozen=True)
class Scored:
    """A word and its figure under some measure."""

    word: str
    score: float


@dataclass(frozen=True)
class Opener(Scored):
    """A first word, and every word that ties as its best second whatever the colours."""

    second: tuple[Scored, ...] = ()
    quality: Quality = Quality.PROVEN
    """`estimate` if a long list was sampled."""


@dataclass(frozen=True)
class OpenerRow:
    """One word under every quick measure."""

    word: str
    letters: int
    second: tuple[Scored, ...]
    """The best second words by letter score."""
    entropy: float
    remaining: float
    worst: int
    possible: bool
    """Whether it is a likely answer."""


@dataclass(frozen=True)
class Ranking:
    """The best first words by one measure. It can be indexed and looped over, as they can."""

    by: Measure
    first: tuple[Opener, ...]
    best: tuple[BestOpener, ...] = ()
    """If no measure was named, the best first words by guesses, where those are known."""

    def __getitem__(self, place: int) -> Opener:
        return self.first[place]

    def __iter__(self) -> Iterator[Opener]:
        return iter(self.first)

    def __len__(self) -> int:
        return len(self.first)


@dataclass(frozen=True)
class Leaders:
    """The leaders of each measure, by letter score. `notes` say what the scores are over."""

    openers: tuple[OpenerRow, ...]
    notes: tuple[str, ...]
    best: tuple[BestOpener, ...]
    """The best first words by guesses, where those are known."""


@takes(*CHOICE)
def rank(
    position: Position, *, by: Measure | None = None, top: Count | None = None, second: bool = False
) -> Ranking:
    """The `top` first words by one measure, or all that tie for the top; equals go alphabetically.

    With no measure it ranks by `letters`, and adds the best first words by guesses.
    Under `letters` a second word scores on the letters that the first left unused. Under the
    other measures its score is that of the two words together.
    """
    words, familiar = position.words, position.familiar
    best, by = () if by else best_openers(position), by or "letters"
    scores, quality = _first_scores(words, by)
    ranked = []
    for first in _best(words, by, scores, top, familiar):
        seconds = _seconds(words, by, first.word, familiar) if second else ()
        ranked.append(Opener(first.word, first.score, seconds, quality))
    return Ranking(by, tuple(ranked), best)


@takes(*CHOICE)
def leaders(position: Position) -> Leaders:
    """The best first words by letter score, entropy, words left and worst case."""
    words = position.words
    return Leaders(
        _table(words, position.familiar), (scope(words), *words.notes), best_openers(position)
    )


@takes(*CHOICE)
def look_up(position: Position, *, word: str) -> OpenerRow:
    """Any legal word's row of the table of leaders."""
    words = position.words
    return _row(words, words.legal(word), position.familiar)


def scope(words: WordList) -> str:
    """A sentence on which answers the scores count."""
    counted = len(scored_answers(words))
    if counted < len(words.answers):
        return f"Scores are over the {counted:,} likely answers."
    return f"Scores are over all {counted:,} answers."


@lru_cache(maxsize=8)
def _table(words: WordList, familiar: bool) -> tuple[OpenerRow, ...]:
    """The leaders of every measure, so that any column sorts its true leaders first."""
    leading = {
        scored.word
        for by in get_args(Measure)
        for scored in _best(words, by, _first_scores(words, by)[0], _LEADERS, familiar)
    }
    rows = (_row(words, word, familiar) for word in leading)
    return tuple(sorted(rows, key=lambda row: (-row.letters, row.word)))


def _row(words: WordList, word: str, familiar: bool) -> OpenerRow:
    letters, entropy, remaining, worst = (
        _first_scores(words, by)[0][words.index[word]].item() for by in get_args(Measure)
    )
    second = _seconds(words, "letters", word, familiar)
    possible = word in scored_answers(words)
    return OpenerRow(word, int(letters), second, entropy, remaining, int(worst), possible)


def scored_answers(words: WordList) -> Sequence[str]:
    """The answers that the quick measures count. A long tail would swamp the real ones."""
    return plausible(words, words.answers)


@lru_cache(maxsize=16)
def _first_scores(words: WordList, by: Measure) -> tuple[_Scores, Quality]:
    if by == "letters":
        return np.array(letter_scores(scored_answers(words), words.guesses), float), Quality.PROVEN
    return _split(words, by, scored_answers(words))


def _split(words: WordList, by: Measure, candidates: Sequence[str]) -> tuple[_Scores, Quality]:
    from wordsieve.engine.scoring.splits import split_scores

    scores = split_scores(words, candidates)
    return getattr(scores, by), Quality.ESTIMATE if scores.sampled else Quality.PROVEN


def _seconds(words: WordList, by: Measure, first: str, familiar: bool) -> tuple[Scored, ...]:
    answers = scored_answers(words)
    if by == "letters":
        left = [blanked(answer, first) for answer in answers]
        return _best(words, by, np.array(letter_scores(left, words.guesses), float), None, familiar)
    # Two words played blind split the answers as the second splits each group of the first.
    pair = np.zeros(len(words.guesses))
    if by == "entropy":
        pair += _first_scores(words, by)[0][words.index[first]]
    total = sum(map(words.weight, answers))
    for group in groups(first, answers).values():
        scores, _ = _split(words, by, group)
        chance = sum(map(words.weight, group)) / total
        pair = np.maximum(pair, scores) if by == "worst" else pair + chance * scores
    return _best(words, by, pair, None, familiar)


def _best(
    words: WordList, by: Measure, scores: _Scores, top: int | None, familiar: bool
) -> tuple[Scored, ...]:
    rounded = np.round(scores.astype(float), _DIGITS)
    order = np.argsort(-rounded if by in _HIGH_IS_GOOD else rounded, kind="stable")
    if familiar:
        order = order[np.isin(order, _familiar_places(words))]
    count = np.count_nonzero(rounded[order] == rounded[order[0]]) if top is None else top
    number = int if by in ("letters", "worst") else float
    return tuple(Scored(words.guesses[place], number(rounded[place])) for place in order[:count])


@lru_cache(maxsize=8)
def _familiar_places(words: WordList) -> NDArray[np.intp]:
    return np.array([words.index[word] for word in familiar_words(words)])
