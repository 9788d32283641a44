"""Word lists: loading, showing, adding and removing them, and what it takes to type in one."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal

from wordsieve import catalog
from wordsieve.analysis.pairs import shipped_pairs
from wordsieve.catalog import ListInfo, export_list, load_list
from wordsieve.catalog.own import default_length
from wordsieve.errors import ReadError
from wordsieve.readers.wordfile import read_words
from wordsieve.rules.game import guess_limit
from wordsieve.rules.modes import Mode
from wordsieve.service.puzzle import Length
from wordsieve.service.reading import Upload
from wordsieve.words.alphabet import LANGUAGES, Alphabet
from wordsieve.words.shipped import DEFAULT_LIST, shipped_list

__all__ = ["ListInfo", "export_list", "load_list"]

# The alphabets that have capitals or accents to fold all lie below this code point.
_FOLDED_BELOW = 0x2000
_CLASSROOM_FILES = {
    "answersTiny.txt": "tiny",
    "guessesTiny.txt": "tiny",
    "answersLarge.txt": "classroom",
    "guessesLarge.txt": "classroom",
}


@dataclass(frozen=True)
class Lists:
    """Every list, and the languages that an added one may name."""

    lists: tuple[ListInfo, ...]
    languages: dict[str, str]
    notes: tuple[str, ...]
    """Why the added lists are missing, if the store cannot be read."""


def show_lists() -> Lists:
    """The shipped lists, then the added ones."""
    notes: list[str] = []
    return Lists(tuple(catalog.list_infos(notes.append)), LANGUAGES, tuple(notes))


@dataclass(frozen=True, kw_only=True)
class NewList:
    """A list to keep."""

    name: str
    answers: Upload
    guesses: Upload | None = None
    length: Length | None = None
    lang: str | None = None
    pick: str | None = None
    """The array or column to read, if a file has several."""
    replace: bool = False
    """Whether to overwrite an added list of this name."""


def add_list(request: NewList) -> ListInfo:
    """Keep a list for the page and for every command. `notes` says what was left out."""
    return catalog.add_list(
        request.name,
        request.answers.data,
        request.guesses.data if request.guesses else None,
        length=request.length,
        lang=request.lang,
        pick=request.pick,
        replace=request.replace,
        answers_name=request.answers.name,
        guesses_name=request.guesses.name if request.guesses else "",
        affixes=(request.answers.affixes, request.guesses.affixes if request.guesses else None),
    )


def remove_list(name: str) -> None:
    """Forget an added list, and the unfinished games on it."""
    catalog.remove_list(name)


@dataclass(frozen=True)
class LengthChoice:
    """Which of a list's lengths."""

    length: Length | None = None


@dataclass(frozen=True)
class Lexicon:
    """What it takes to draw a list's words and to type them."""

    name: str
    length: int
    max_guesses: int
    """In an ordinary game."""
    weighted: bool
    dated: bool
    """Whether a puzzle's day bears on the list."""
    paired: bool
    """Whether its best pairs are shipped, and so need no search."""
    direction: Literal["ltr", "rtl"]
    keyboard: tuple[str, ...]
    capitals: dict[str, str]
    folds: dict[str, str]
    """The tile that each typed character stands for."""


def show_list(name: str, request: LengthChoice) -> Lexicon:
    """A list's letters and keyboard."""
    words = load_list(name, length=request.length, history=False)
    keyboard = words.alphabet.keyboard(words.letters)
    letters = "".join(keyboard)
    return Lexicon(
        name=words.name,
        length=words.length,
        max_guesses=guess_limit(1, Mode.NORMAL, None),
        weighted=words.weights is not None,
        dated=words.name == DEFAULT_LIST,
        paired=shipped_pairs(words) is not None,
        direction="rtl" if unicodedata.bidirectional(letters[0]) in ("R", "AL") else "ltr",
        keyboard=tuple(keyboard),
        capitals=dict(zip(letters, words.alphabet.upper(letters), strict=True)),
        folds=_folds(words.alphabet, letters),
    )


@lru_cache(maxsize=8)
def _folds(alphabet: Alphabet, letters: str) -> dict[str, str]:
    tiles = set(letters)
    typed = [*map(chr, range(_FOLDED_BELOW)), *letters]
    return {key: tile for key in typed if (tile := alphabet.fold(key)) in tiles}


def classroom_words(name: str, length: int | None) -> tuple[list[str], tuple[str, ...]]:
    """The words of a file, or of the shipped list that a standard name stands for, and notes."""
    if name in _CLASSROOM_FILES and not Path(name).exists():
        words = shipped_list(_CLASSROOM_FILES[name])
        others = sorted(set(words.guesses).difference(words.answers))
        return list(words.answers) if name.startswith("answers") else others, ()
    try:
        upload = Upload.at(Path(name).absolute())
    except ReadError:
        raise ReadError(f"could not open {name} for reading") from None
    file = read_words(upload.data, name, Alphabet(), weighted=False, affixes=upload.affixes)
    return file.select([length or default_length(file.lengths)])
