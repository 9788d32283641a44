"""The best first word by the guesses that it takes, where that can be had at once."""

from dataclasses import dataclass, replace

from wordsieve.engine.advice import book
from wordsieve.engine.advice.advisor import best
from wordsieve.engine.advice.diagnosis import plausible
from wordsieve.engine.position import Position
from wordsieve.engine.results import Quality
from wordsieve.words.familiar import familiar_words

QUICK_SEARCH = 30_000_000
"""The most pairs of likely answer and guess for which a search is worth the wait."""


@dataclass(frozen=True)
class BestOpener:
    """A first word, the guesses a game that it takes, and a line that says so."""

    word: str
    expected_guesses: float
    quality: Quality
    familiar: bool
    text: str


def best_openers(start: Position) -> tuple[BestOpener, ...]:
    """The best first word and, if most people would not know it, the best that they would."""
    found: list[BestOpener] = []
    for position in (start, replace(start, familiar=True)):
        if not _is_quick(position) or any(each.familiar for each in found):
            continue
        first, words = best(position), position.words
        which = "familiar first word" if position.familiar else "first word"
        sure = "" if first.quality is Quality.PROVEN else " that we found"
        text = (
            f"{words.in_capitals(first.word)} is the best {which}{sure}: with good play after it, "
            f"a game takes {first.expected_guesses:.2f} guesses."
        )
        familiar = first.word in familiar_words(words)
        if all(first.word != each.word for each in found):
            found.append(
                BestOpener(first.word, first.expected_guesses, first.quality, familiar, text)
            )
    return tuple(found)


def _is_quick(position: Position) -> bool:
    words = position.words
    guesses = familiar_words(words) if position.familiar else words.guesses
    size = len(plausible(words, words.answers)) * len(guesses)
    return size <= QUICK_SEARCH or bool(book.look_up(position))
