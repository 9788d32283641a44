"""The sum behind a letter score, letter by letter."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordsieve.engine.position import Position
from wordsieve.engine.scoring.letters import blanked
from wordsieve.errors import WordsieveError
from wordsieve.features.openers.scores import CHOICE, look_up, scope, scored_answers
from wordsieve.request.options import (
    takes,
)
from wordsieve.rules.feedback import GREEN, YELLOW, feedback

IN_PLACE, ELSEWHERE = 3, 1
"""The points for a letter, against one answer."""


@dataclass(frozen=True)
class LetterSum:
    """How many answers make a tile green, how many make it yellow, and the points for both."""

    letter: str
    in_place: int
    elsewhere: int
    points: int


@dataclass(frozen=True)
class WordSum:
    """A word's letter score, and its parts."""

    word: str
    score: int
    letters: tuple[LetterSum, ...]


@dataclass(frozen=True)
class Sums:
    """The second word scores on the letters of each answer that the first left unused."""

    first: WordSum
    second: WordSum
    notes: tuple[str, ...]


@takes(*CHOICE)
def letter_sums(position: Position, *, opening: Sequence[str]) -> Sums:
    """Where the letter scores of an `opening` come from. The second word may be left to us."""
    words = position.words
    given = [words.legal(word) for word in " ".join(opening).replace(",", " ").split()]
    if len(given) not in (1, 2):
        raise WordsieveError("A letter score is for a first word, or for a first and a second.")
    first, answers = given[0], scored_answers(words)
    best_seconds = look_up(position, word=first).second
    second = given[1] if len(given) == 2 else best_seconds[0].word
    unused = [blanked(answer, first) for answer in answers]
    return Sums(_sum(first, answers), _sum(second, unused), (scope(words),))


def _sum(word: str, answers: Sequence[str]) -> WordSum:
    letters = []
    by_tile = zip(*(feedback(word, answer) for answer in answers), strict=True)
    for letter, colours in zip(word, by_tile, strict=True):
        green, yellow = colours.count(GREEN), colours.count(YELLOW)
        letters.append(LetterSum(letter, green, yellow, IN_PLACE * green + ELSEWHERE * yellow))
    return WordSum(word, sum(letter.points for letter in letters), tuple(letters))
