"""The lists that come with the package. scripts/build_lists.py writes their files."""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from wordsieve.errors import WordListError
from wordsieve.rules.feedback import LENGTHS
from wordsieve.words.alphabet import LANGUAGES, Alphabet
from wordsieve.words.offensive import OFFENSIVE
from wordsieve.words.wordlist import WordList

DEFAULT_LIST = "nyt"
SHIPPED = {
    "nyt": "today's New York Times game: every legal word, weighted",
    "nyt-3158": "WordleBot's likely answers of July 2023",
    "nyt-2309": "the Times's fixed list of 2022",
    "original": "the first Wordle; also close to Quordle's list",
    "classroom": "the large files of the classroom exercise",
    "uk": "British English, 3 to 11 letters",
    "us": "American English, 4 to 8 letters, weighted",
    **{
        lang: f"{LANGUAGES[lang]}, 4 to 8 letters, weighted"
        for lang in ("es", "de", "fr", "it", "pt", "nl")
    },
    "tiny": "the small files of the classroom exercise",
}
LANGUAGE_LISTS = {"us": "en"} | {name: name for name in SHIPPED if name in LANGUAGES}
"""The lists that are weighted by how often each word is used, and their languages."""
LANGUAGE_LENGTHS = range(4, 9)
WELL_KNOWN = 33
"""On those lists, the least usage of a likely answer: ten times its Zipf frequency."""
RARE_GRADE = 80
"""Most words have this grade, so the files leave them out."""
UNGRADED = 100


class _Files(NamedTuple):
    answers: str
    guesses: str
    drawn: str | None = None
    dated: bool = False


_FILES = {
    "nyt": _Files("nyt-guesses", "nyt-guesses", drawn="nyt-2309-answers", dated=True),
    "nyt-3158": _Files("nyt-3158-answers", "nyt-guesses"),
    "nyt-2309": _Files("nyt-2309-answers", "nyt-guesses"),
    "original": _Files("original-answers", "original-guesses"),
    "classroom": _Files("nyt-2309-answers", "classroom-guesses"),
    "uk": _Files("uk-{length}-answers", "uk-{length}-guesses", drawn="uk-{length}-answers"),
    "tiny": _Files("tiny-answers", "tiny-guesses"),
}


@cache
def data_words(stem: str) -> tuple[str, ...]:
    """The lines of one data file."""
    return tuple(files(__package__).joinpath("data", f"{stem}.txt").read_text("utf-8").split())


@cache
def data_grades(stem: str) -> dict[str, int]:
    """The words of a data file in which each number is the grade of the words below it."""
    grades, grade = {}, 0
    for line in data_words(stem):
        if line.isdecimal():
            grade = int(line)
        else:
            grades[line] = grade
    return grades


def english_grade(word: str) -> int:
    """SCOWL's grade of a word of `nyt`, `uk` or `us`: from 10, the commonest, to UNGRADED."""
    return data_grades(f"english-{len(word)}-grades").get(word, RARE_GRADE)


def shipped_lengths(name: str) -> range:
    """The word lengths that a shipped list comes in."""
    if name in LANGUAGE_LISTS:
        return LANGUAGE_LENGTHS
    return LENGTHS if name == "uk" else range(5, 6)


@cache
def shipped_sizes() -> dict[str, list[int]]:
    """Each list's answers and guesses at five letters, so that showing them loads none."""
    return dict(json.loads("".join(data_words("sizes"))))


@cache
def shipped_list(name: str, length: int = 5) -> WordList:
    """A shipped list. `nyt` comes unweighted; `nyt.weighted` gives it a day's weights."""
    if name not in SHIPPED:
        raise WordListError(f"There is no list '{name}'. Shipped lists: {', '.join(SHIPPED)}.")
    if length not in (lengths := shipped_lengths(name)):
        other, sizes = (name, lengths) if len(lengths) > 1 else ("uk", LENGTHS)
        raise WordListError(
            f"The list '{name}' has no words of {length} letters. "
            f"The list '{other}' has {sizes[0]} to {sizes[-1]}."
        )
    if name in LANGUAGE_LISTS:
        return _language_list(name, length)
    stems = _FILES[name]
    return WordList(
        name,
        data_words(stems.answers.format(length=length)),
        data_words(stems.guesses.format(length=length)),
        alphabet=Alphabet("en"),
        dated=stems.dated,
        drawn=data_words(stems.drawn.format(length=length)) if stems.drawn else (),
        screened=OFFENSIVE,
    )


def _language_list(name: str, length: int) -> WordList:
    usage = data_grades(f"{name}-{length}-usage")
    words = tuple(sorted(usage))
    # A site picks any well-known word about as readily as another, and others far more seldom.
    weights = {word: 1 / (1 + 10 ** ((WELL_KNOWN - usage[word]) / 7)) for word in words}
    likely = frozenset(word for word in words if usage[word] >= WELL_KNOWN)
    return WordList(
        name,
        words,
        words,
        weights,
        Alphabet(LANGUAGE_LISTS[name]),
        likely,
        open=True,
        prefers_familiar=True,  # Nobody knows the site's dictionary: it may refuse an obscure word.
        drawn=tuple(sorted(likely)),
        screened=OFFENSIVE,
    )
