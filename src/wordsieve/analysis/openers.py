"""First words, ranked by a quick measure, and the second words that go with them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from wordsieve.engine.advice.diagnosis import plausible
from wordsieve.engine.results import Quality
from wordsieve.engine.scoring.letters import blanked, letter_scores
from wordsieve.errors import UnknownWordError, WordsieveError
from wordsieve.rules.feedback import groups
from wordsieve.words.wordlist import WordList

Measure: TypeAlias = Literal["letters", "entropy", "remaining", "worst"]
_Scores: TypeAlias = NDArray[np.float64]
"""A figure for each legal guess."""

_HIGH_IS_GOOD = ("letters", "entropy")
# Sums taken in another order differ in their last digits, which must not break a tie.
_DIGITS = 6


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


def openers(
    words: WordList, *, by: Measure = "letters", top: int | None = None, second: bool = False
) -> tuple[Opener, ...]:
    """The `top` first words, or all that tie for the top; equals go alphabetically.

    Under `letters` a second word scores on the letters that the first left unused. Under the
    other measures its score is that of the two words together.
    """
    if by not in get_args(Measure):
        raise WordsieveError(f"There is no measure '{by}'. Try {', '.join(get_args(Measure))}.")
    scores, quality = _first_scores(words, by)
    return tuple(
        Opener(first.word, first.score, _seconds(words, by, first.word) if second else (), quality)
        for first in _leaders(words, by, scores, top)
    )


def opener_table(words: WordList, top: int = 25) -> tuple[OpenerRow, ...]:
    """The `top` words of each measure, so that any column sorts its true leaders first."""
    leaders = {o.word for by in get_args(Measure) for o in openers(words, by=by, top=top)}
    rows = (look_up(words, word) for word in leaders)
    return tuple(sorted(rows, key=lambda row: (-row.letters, row.word)))


def look_up(words: WordList, text: str) -> OpenerRow:
    """Any legal word's row of the table."""
    word = words.word(text)
    if word not in words:
        raise UnknownWordError(f"'{word}' is not in the word list.")
    letters, entropy, remaining, worst = (
        _first_scores(words, by)[0][words.index[word]].item() for by in get_args(Measure)
    )
    second = _seconds(words, "letters", word)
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


def _seconds(words: WordList, by: Measure, first: str) -> tuple[Scored, ...]:
    answers = scored_answers(words)
    if by == "letters":
        left = [blanked(answer, first) for answer in answers]
        return _leaders(words, by, np.array(letter_scores(left, words.guesses), float), None)
    # Two words played blind split the answers as the second splits each group of the first.
    pair = np.zeros(len(words.guesses))
    if by == "entropy":
        pair += _first_scores(words, by)[0][words.index[first]]
    total = sum(map(words.weight, answers))
    for group in groups(first, answers).values():
        scores, _ = _split(words, by, group)
        chance = sum(map(words.weight, group)) / total
        pair = np.maximum(pair, scores) if by == "worst" else pair + chance * scores
    return _leaders(words, by, pair, None)


def _leaders(words: WordList, by: Measure, scores: _Scores, top: int | None) -> tuple[Scored, ...]:
    rounded = np.round(scores.astype(float), _DIGITS)
    order = np.argsort(-rounded if by in _HIGH_IS_GOOD else rounded, kind="stable")
    count = np.count_nonzero(rounded == rounded[order[0]]) if top is None else top
    number = int if by in ("letters", "worst") else float
    return tuple(Scored(words.guesses[place], number(rounded[place])) for place in order[:count])
