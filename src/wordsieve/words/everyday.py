"""Which words people know, and which they would rather not be shown."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from wordsieve.rules.feedback import Clue
from wordsieve.words.shipped import data_words, english_screened
from wordsieve.words.wordlist import WordList

UNLISTED_WEIGHT = 0.001
"""The weight of a legal word that became an answer only because no listed one fits."""


@lru_cache(maxsize=8)
def secrets(words: WordList) -> tuple[str, ...]:
    """The answers that a game may draw: never the long tail, and on our own lists no slur."""
    return tuple(word for word in words.drawn or words.answers if word not in words.screened)


@lru_cache(maxsize=8)
def absurd_list(words: WordList) -> WordList:
    """The list as the absurd game sees it: a dictionary's answers shrink to the everyday ones."""
    if not words.drawn:
        return words
    return replace(words, answers=secrets(words), weights=None, likely=frozenset(), dated=False)


@lru_cache(maxsize=8)
def approximated(words: WordList) -> WordList:
    """The list, marked as one that may lack the site's answer."""
    return replace(words, open=True)


def widened(words: WordList, boards: Sequence[Sequence[Clue]]) -> WordList:
    """The list, with any legal word as a rare answer if it fits a board that no answer fits."""
    emptied = (clues for clues in boards if not any(words.trie.pruned(clues)))
    unsolved = (clues for clues in emptied if not clues[-1].solved)
    extra = {word for clues in unsolved for word in words.guess_trie.pruned(clues)}
    if not extra:
        return words
    weights = {word: words.weight(word) for word in words.answers}
    weights |= dict.fromkeys(extra, UNLISTED_WEIGHT)
    likely = words.likely or frozenset(words.answers)
    return replace(words, answers=tuple(sorted(weights)), weights=weights, likely=likely)


@lru_cache(maxsize=8)
def by_familiarity(words: WordList) -> tuple[str, ...]:
    """Every legal guess, the best known first: a list's answers, then dictionary words."""
    answers = words.likely or frozenset(words.answers)
    first, possible = words.familiar or answers, frozenset(words.answers)
    english = words.alphabet.lang in (None, "en")
    common = frozenset(data_words(f"uk-{words.length}-answers") if english else ())
    known = frozenset(data_words(f"uk-{words.length}-guesses") if english else ())
    crude = english_screened() if english else words.screened
    # Each sort keeps the order of the one before among its ties, so the last counts most.
    ordered = list(words.guesses)
    for group in (possible, known, common, answers, first):
        ordered.sort(key=group.__contains__, reverse=True)
    return tuple(sorted(ordered, key=crude.__contains__))
