"""The lists that come with the package. scripts/build_lists.py writes their files."""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from wordsieve import host
from wordsieve.errors import WordListError
from wordsieve.rules.feedback import LENGTHS
from wordsieve.words.alphabet import LANGUAGES, Alphabet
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
    "es": "Spanish, 4 to 8 letters, weighted",
    "de": "German, 4 to 8 letters, weighted",
    "de-ae": "German with AE, OE, UE and SS, weighted",
    "fr": "French, 4 to 10 letters, weighted",
    "it": "Italian, 4 to 8 letters, weighted",
    "pt": "Portuguese, 4 to 8 letters, weighted",
    "nl": "Dutch, 4 to 8 letters, weighted",
    "tiny": "the small files of the classroom exercise",
}
LANGUAGE_LISTS = {"us": "en"} | {name: name for name in SHIPPED if name in LANGUAGES}
"""The lists that are weighted by how often each word is used, and their languages."""
_LENGTHS = dict.fromkeys(LANGUAGE_LISTS, range(4, 9)) | {
    "uk": LENGTHS,
    "de-ae": range(5, 6),
    "fr": range(4, 11),  # Sutom's words are long.
}
DICTIONARY_LENGTHS = {"es": range(5, 6), "fr": range(5, 11), "pt": range(5, 6)}
"""At the lengths that their sites play, these lists also have a spelling dictionary's words."""
DRAWN_WEIGHT = 0.7
"""On those lists a game draws likely words of at least this weight: common base forms."""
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


def _data(stem: str) -> str:
    host.current().load(f"wordsieve/words/data/{stem}.txt")
    return files(__package__).joinpath("data", f"{stem}.txt").read_text("utf-8")


@cache
def data_words(stem: str) -> tuple[str, ...]:
    """The lines of one data file."""
    return tuple(_data(stem).split())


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


@cache
def english_screened() -> frozenset[str]:
    """The slurs and obscenities among our English words."""
    return frozenset(data_words("english-screened"))


def shipped_lengths(name: str) -> range:
    """The word lengths that a shipped list comes in."""
    return _LENGTHS.get(name, range(5, 6))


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
        screened=english_screened(),
    )


def _language_list(name: str, length: int) -> WordList:
    """A file has its credit, and then blocks: a line of a kind and a weight, and its words."""
    alphabet = Alphabet(LANGUAGE_LISTS[name])
    sources = ["usage", "dictionary"] if length in DICTIONARY_LENGTHS.get(name, ()) else ["usage"]
    texts = [_data(f"{name}-{length}-{source}").split("\n\n") for source in sources]
    weights: dict[str, float] = {}
    spellings: dict[str, str] = {}
    kinds: dict[str, set[str]] = {k: set() for k in ("familiar", "likely", "tail", "screened")}
    for block in (block for _, *blocks in texts for block in blocks):
        kind, weight, *written = block.split()
        folded = alphabet.fold(" ".join(written)).split()
        kinds[kind].update(folded)
        if float(weight):  # The others are only guesses.
            weights |= dict.fromkeys(folded, float(weight))
        spellings |= {
            word: text for word, text in zip(folded, written, strict=True) if word != text
        }
    likely = frozenset(kinds["familiar"] | kinds["likely"])
    return WordList(
        name,
        tuple(sorted(weights)),
        tuple(sorted(set().union(*kinds.values()))),
        weights,
        alphabet,
        likely=likely,
        familiar=frozenset(kinds["familiar"]),
        open=True,
        prefers_familiar=True,  # Nobody knows the site's dictionary: it may refuse an obscure word.
        drawn=tuple(sorted(word for word in likely if weights[word] >= DRAWN_WEIGHT)),
        screened=frozenset(kinds["screened"]),
        spellings=spellings,
        credit=tuple(line for credit, *_ in texts for line in credit.splitlines()),
    )
