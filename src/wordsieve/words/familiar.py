"""The words that an ordinary player knows."""

from functools import lru_cache
from itertools import accumulate

from wordsieve.words.shipped import data_words, english_grade, english_screened
from wordsieve.words.wordlist import WordList

EVERYDAY_GRADE = 40
ANSWER_GRADE = 50
"""A word that a list also expects as an answer may be this much rarer."""
FAMILIAR_SHARE = 0.95
"""On a list that has only weights to go by, the likeliest words that hold this share."""
_ENGLISH_SHARE = 0.2
"""Fewer everyday words than this, and the list is of names, or in another language."""


@lru_cache(maxsize=8)
def familiar_words(words: WordList) -> frozenset[str]:
    """The legal guesses that need no dictionary. A crude word is never among them."""
    expected = words.likely or frozenset(words.answers)
    if words.weights and not words.likely:
        return _commonest(words)
    if words.prefers_familiar or words.alphabet.lang not in (None, "en"):
        return (words.familiar & expected) or expected
    everyday = {word for word in words.guesses if english_grade(word) <= EVERYDAY_GRADE}
    if len(everyday & expected) < _ENGLISH_SHARE * len(expected):
        return expected
    # Wordle's own answers were picked for being known, and some are newer than the grades.
    picked = frozenset(data_words("nyt-2309-answers"))
    rarer = {word for word in expected if word in picked or english_grade(word) <= ANSWER_GRADE}
    return frozenset(everyday | rarer) - english_screened()


def _commonest(words: WordList) -> frozenset[str]:
    weights = sorted(map(words.weight, words.answers), reverse=True)
    enough = FAMILIAR_SHARE * sum(weights)
    least = next(w for w, held in zip(weights, accumulate(weights), strict=True) if held >= enough)
    return frozenset(word for word in words.answers if words.weight(word) >= least)
