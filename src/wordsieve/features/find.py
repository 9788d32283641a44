"""Search a list by letters."""

import datetime
from collections import Counter
from dataclasses import dataclass

from wordsieve import clock
from wordsieve.errors import WordsieveError
from wordsieve.library.past_answers import load_past_answers
from wordsieve.request.options import (
    DAY,
    WORDS,
    Count,
    takes,
)
from wordsieve.request.puzzle import Puzzle
from wordsieve.words.everyday import by_familiarity
from wordsieve.words.meanings import dictionary_link, meaning
from wordsieve.words.past_answers import PastAnswers, puzzle_date, puzzle_number
from wordsieve.words.wordlist import WordList

_BLANKS = "?._*-"


@dataclass(frozen=True)
class PastPuzzle:
    """A day on which a word was NYT's answer."""

    number: int
    date: datetime.date


@dataclass(frozen=True)
class FoundWord:
    """A word that fits. It can have been an answer on a day that is not known."""

    word: str
    chance: float
    rare: bool
    """Whether it is in the list's long tail."""
    was_answer: bool
    puzzles: tuple[PastPuzzle, ...]
    written: str
    """With the accents that its tiles drop."""
    meaning: str | None
    link: str | None
    """Its page in Wiktionary."""


@dataclass(frozen=True)
class Found:
    """The answers that fit, likeliest first, and the other legal words that do."""

    remaining: int
    candidates: tuple[FoundWord, ...]
    unlisted: tuple[str, ...]
    notes: tuple[str, ...]
    screened: int
    """How many of the answers that fit are slurs or obscenities, which show only on request."""
    has_past_answers: bool
    """Whether NYT's past answers bear on this language."""


@dataclass(frozen=True)
class Definition:
    """A word's meaning, if we have one, and its page in Wiktionary."""

    written: str
    meaning: str | None
    link: str | None


@takes("game", "list", "length")
def define(puzzle: Puzzle, *, word: str) -> Definition:
    """What a `word` means."""
    words = puzzle.words
    word = words.word(word)
    return Definition(words.written(word), meaning(word, words), dictionary_link(word, words))


@takes(*WORDS, *DAY)
def find(
    puzzle: Puzzle,
    *,
    pattern: str = "",
    has: str = "",
    without: str = "",
    top: Count | None = None,
    crude: bool = False,
) -> Found:
    """The words that fit a `pattern` such as `?a??e`, and when each was an NYT answer.

    The word `has` some letters anywhere, and none of its blanks is a letter of `without`.
    Slurs and obscenities are left out, unless `crude` asks for them or nothing else fits.
    """
    words = puzzle.weighted()
    shape = words.alphabet.fold("".join(pattern.replace("…", "...").split()))
    fitting = _fitting(words, shape or "?" * words.length, has, without)
    answers = set(words.answers)
    found = sorted((w for w in fitting if w in answers), key=words.weight, reverse=True)
    total = sum(map(words.weight, found))
    past = _past(words, puzzle.day)
    days: dict[str, list[PastPuzzle]] = {word: [] for word in past.undated}
    for number, word in sorted(past.dated.items()):
        days.setdefault(word, []).append(PastPuzzle(number, puzzle_date(number)))
    shown = (
        FoundWord(
            word,
            chance=words.weight(word) / total,
            rare=bool(words.likely) and word not in words.likely,
            was_answer=word in days,
            puzzles=tuple(days.get(word, ())),
            written=words.written(word),
            meaning=meaning(word, words),
            link=dictionary_link(word, words),
        )
        for word in (found if crude else words.decent(found))[:top]
    )
    unlisted = [w for w in fitting if w not in answers and (crude or w not in words.screened)]
    screened = len(words.screened.intersection(found))
    return Found(
        len(found), tuple(shown), tuple(unlisted[:top]), words.notes, screened, _is_english(words)
    )


def _fitting(words: WordList, shape: str, has: str, without: str) -> list[str]:
    """The legal words that fit, the best known first."""
    blanks = [at for at, tile in enumerate(shape) if tile in _BLANKS and tile not in words.letters]
    known = {at: tile for at, tile in enumerate(shape) if at not in blanks}
    has, without = (
        words.alphabet.fold("".join(text.replace(",", " ").split())) for text in (has, without)
    )
    if len(shape) != words.length:
        raise WordsieveError(
            f"'{shape}' has {len(shape)} places, but the words of this list have {words.length}. "
            "Write ? for each letter that you do not know."
        )
    if not words.alphabet.is_word("".join([*known.values(), has, without]) or words.letters[0]):
        raise WordsieveError("Write letters only, and ? for each letter that you do not know.")
    counts = Counter(has).items()
    return [
        word
        for word in by_familiarity(words)
        if all(word[at] == tile for at, tile in known.items())
        and not any(word[at] in without for at in blanks)
        and all(word.count(letter) >= count for letter, count in counts)
    ]


def _past(words: WordList, day: datetime.date | None) -> PastAnswers:
    """The answers before that day, so that none is spoiled. Other languages have none."""
    number = puzzle_number(day or clock.today())
    return load_past_answers().before(number) if _is_english(words) else PastAnswers()


def _is_english(words: WordList) -> bool:
    return words.alphabet.lang in (None, "en")
