"""How likely each legal word is to be NYT's answer on a given day.

Every word falls in one class. Each class has a share of the chance, fitted to the latest puzzles,
and divides it among its words by their appeal.
"""

from dataclasses import replace
from enum import IntEnum, auto
from functools import cache

from wordsieve.words.past_answers import PastAnswers
from wordsieve.words.shipped import data_words, english_grade, shipped_list
from wordsieve.words.wordlist import WordList


class Kind(IntEnum):
    """The classes of word."""

    FRESH = auto()
    """Unused, and among the 2,309."""
    NEWCOMER = auto()
    """Unused, and among the other likely words."""
    EARLY_REPEAT = auto()
    """Last used in the game's first year."""
    LATER_REPEAT = auto()
    DICTIONARY = auto()
    """In the long tail, but a word of a desk dictionary, and no regular plural or past tense."""
    OBSCURE = auto()
    """The rest of the long tail."""


_DEFAULT_PARTS = {
    Kind.FRESH: 80,
    Kind.NEWCOMER: 9,
    Kind.EARLY_REPEAT: 7,
    Kind.LATER_REPEAT: 3,
    Kind.DICTIONARY: 2,
    Kind.OBSCURE: 1,
}
DEFAULT_SHARES = {kind: n / sum(_DEFAULT_PARTS.values()) for kind, n in _DEFAULT_PARTS.items()}
DEFAULTS_WORTH = 30
"""The defaults count as this many puzzles."""
HALF_LIFE = 120
"""A puzzle this many days old counts half."""
YEAR = 365
SELDOM = 0.05
"""The appeal of a plural, a past tense, or a word used within the year."""
LESS_COMMON = 0.3
"""Appeal shrinks by this for each of two dictionaries that lacks the word."""
HALF_GRADE = 25
"""Among the 2,309, appeal halves as SCOWL's grade rises by this much."""
DESK_GRADE = 60
"""Up to this grade, SCOWL's words are those of a desk dictionary."""
RAREST = 70
"""Past this grade, one of the 2,309 is only too new for SCOWL."""


def weighted(history: PastAnswers, number: int) -> WordList:
    """The list `nyt` for a numbered puzzle, knowing only the answers before it."""
    known = history.before(number)
    words = shipped_list("nyt")
    undated = frozenset(known.undated)
    last_used = {word: day for word, day in known.loose.items() if word not in undated}
    last_used |= {word: day for day, word in sorted(known.dated.items())}
    appeals: dict[Kind, dict[str, float]] = {kind: {} for kind in Kind}
    for word, (kind, appeal) in _unused().items():
        if word in last_used or word in undated:
            day = last_used.get(word)
            recent = day is not None and number - day < YEAR
            for repeat, part in _repeat_kinds(day, len(undated)).items():
                appeals[repeat][word] = part * (SELDOM if recent else 1)
        else:
            appeals[kind][word] = appeal

    weights = dict.fromkeys(words.answers, 0.0)
    for kind, share in shares(known, number).items():
        whole = sum(appeals[kind].values())
        for word, appeal in appeals[kind].items():
            weights[word] += share * appeal / whole
    return replace(words, weights=weights, likely=likely_words())


def shares(known: PastAnswers, number: int) -> dict[Kind, float]:
    """Each class's share of the recent dated answers, smoothed towards the defaults."""
    counts = {kind: share * DEFAULTS_WORTH for kind, share in DEFAULT_SHARES.items()}
    undated = frozenset(known.undated)
    last_used: dict[str, int] = {}
    for day, word in sorted(known.dated.items()):
        if word in last_used or (word in undated and day >= len(undated)):
            kinds = _repeat_kinds(last_used.get(word), len(undated))
        else:
            kinds = {_unused().get(word, (Kind.OBSCURE, 0))[0]: 1}
        recency = 0.5 ** ((number - day) / HALF_LIFE)
        for kind, part in kinds.items():
            counts[kind] += part * recency
        # A long run without a rare word must not make advice careless of losing one.
        for kind in (Kind.DICTIONARY, Kind.OBSCURE):
            counts[kind] += DEFAULT_SHARES[kind] * recency
        last_used[word] = day
    return {kind: count / sum(counts.values()) for kind, count in counts.items()}


def _repeat_kinds(day: int | None, undated: int) -> dict[Kind, float]:
    """A used word's class. Without a date, it belongs in part to both."""
    if day is not None:
        return {Kind.EARLY_REPEAT if day < YEAR else Kind.LATER_REPEAT: 1}
    if undated <= YEAR:
        return {Kind.EARLY_REPEAT: 1}
    return {Kind.EARLY_REPEAT: YEAR / undated, Kind.LATER_REPEAT: 1 - YEAR / undated}


@cache
def likely_words() -> frozenset[str]:
    """The words of the 2,309 and the 3,158."""
    return frozenset(data_words("nyt-2309-answers") + data_words("nyt-3158-answers"))


@cache
def _unused() -> dict[str, tuple[Kind, float]]:
    """Each legal word's class and appeal, until it is used."""
    fresh, common, known = (
        set(data_words(stem)) for stem in ("nyt-2309-answers", "uk-5-answers", "uk-5-guesses")
    )
    stems = {*data_words("uk-3-guesses"), *data_words("uk-4-guesses")}

    def inflected(word: str) -> bool:
        if word.endswith(("ed", "es")):
            return not stems.isdisjoint((word[:4], word[:3], word[:2] + "y")) or word not in known
        one_final_s = word.endswith("s") and not word.endswith("ss")
        return one_final_s and (word[:4] in stems or word not in known)

    def appeal(word: str) -> float:
        lacking = (word not in common) + (word not in known)
        return LESS_COMMON**lacking * (SELDOM if inflected(word) else 1)

    def classed(word: str) -> tuple[Kind, float]:
        if word in fresh:
            return Kind.FRESH, 0.5 ** (min(english_grade(word), RAREST) / HALF_GRADE)
        if word in likely_words():
            return Kind.NEWCOMER, appeal(word)
        if english_grade(word) <= DESK_GRADE and not inflected(word):
            return Kind.DICTIONARY, 1
        return Kind.OBSCURE, appeal(word)

    return {word: classed(word) for word in data_words("nyt-guesses")}
