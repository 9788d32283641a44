"""Search a list by letters."""

import datetime
from collections import Counter
from dataclasses import dataclass, replace

from wordsieve.errors import WordsieveError
from wordsieve.library.history import load_history
from wordsieve.rules.feedback import LENGTHS
from wordsieve.service.puzzle import Count, Dated
from wordsieve.words.everyday import by_familiarity
from wordsieve.words.history import History, puzzle_date, puzzle_number
from wordsieve.words.wordlist import WordList

_BLANKS = "?._*-"


@dataclass(frozen=True, kw_only=True)
class FindRequest(Dated):
    """What is known of a word."""

    pattern: str = ""
    """Such as `?a??e`. `?`, `.` and `_` stand for any letter."""
    has: str = ""
    """Letters that it has somewhere; twice for two copies."""
    without: str = ""
    """Letters that stand in none of the blanks."""
    top: Count | None = None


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


@dataclass(frozen=True)
class Found:
    """The answers that fit, likeliest first, and the other legal words that do."""

    remaining: int
    candidates: tuple[FoundWord, ...]
    unlisted: tuple[str, ...]
    notes: tuple[str, ...]


def find(request: FindRequest) -> Found:
    """The words that fit a pattern, and when each was an NYT answer."""
    shape = "".join(request.pattern.replace("…", "...").split())
    if isinstance(request.list, str) and request.length is None and len(shape) in LENGTHS:
        request = replace(request, length=len(request.words().alphabet.fold(shape)))
    words = request.weighted()
    fitting = _fitting(words, words.alphabet.fold(shape) or "?" * words.length, request)
    answers = set(words.answers)
    found = sorted((w for w in fitting if w in answers), key=words.weight, reverse=True)
    total = sum(map(words.weight, found))
    past = _past(words, request.date)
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
        )
        for word in found[: request.top]
    )
    unlisted = [word for word in fitting if word not in answers]
    return Found(len(found), tuple(shown), tuple(unlisted[: request.top]), words.notes)


def _fitting(words: WordList, shape: str, request: FindRequest) -> list[str]:
    """The legal words that fit, the best known first."""
    blanks = [at for at, tile in enumerate(shape) if tile in _BLANKS and tile not in words.letters]
    known = {at: tile for at, tile in enumerate(shape) if at not in blanks}
    has, without = (
        words.alphabet.fold("".join(text.replace(",", " ").split()))
        for text in (request.has, request.without)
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


def _past(words: WordList, day: datetime.date | None) -> History:
    """The answers before that day, so that none is spoiled. Other languages have none."""
    english = words.alphabet.lang in (None, "en")
    number = puzzle_number(day or datetime.date.today())
    return load_history().before(number) if english else History()
