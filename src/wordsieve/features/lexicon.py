"""What it takes to draw a list's words and to type them."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from wordsieve.engine.position import Position
from wordsieve.features.openers.pairs import shipped_pairs
from wordsieve.library.lists import load_list
from wordsieve.request.options import (
    Length,
)
from wordsieve.rules.game import guess_limit
from wordsieve.rules.modes import Mode
from wordsieve.words.alphabet import LANGUAGES, Alphabet
from wordsieve.words.wordlist import WordList

# The alphabets that have capitals or accents to fold all lie below this code point.
_FOLDED_BELOW = 0x2000


@dataclass(frozen=True)
class Lexicon:
    """What it takes to draw a list's words and to type them."""

    name: str
    title: str
    """What a player calls it."""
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
    """The tile that each typed character stands for, or the two, as œ does."""


def show_list(name: str, *, length: Length | None = None) -> Lexicon:
    """A list's letters and keyboard."""
    words = load_list(name, length=length, history=False)
    keyboard = words.alphabet.keyboard(words.letters)
    letters = "".join(keyboard)
    return Lexicon(
        name=words.name,
        title=_title(words),
        length=words.length,
        max_guesses=guess_limit(1, Mode.NORMAL, None),
        weighted=words.weights is not None,
        dated=words.dated,
        paired=shipped_pairs(Position.of(words)) is not None,
        direction="rtl" if unicodedata.bidirectional(letters[0]) in ("R", "AL") else "ltr",
        keyboard=tuple(keyboard),
        capitals=dict(zip(letters, words.alphabet.upper(letters), strict=True)),
        folds=_folds(words.alphabet, letters),
    )


def _title(words: WordList) -> str:
    if words.dated:
        return "NYT Wordle words"
    if words.open and words.alphabet.lang:
        language = LANGUAGES[words.alphabet.lang.partition("-")[0]]
        return f"{language} words"
    return f"Words of “{words.name}”"


@lru_cache(maxsize=8)
def _folds(alphabet: Alphabet, letters: str) -> dict[str, str]:
    tiles = set(letters)
    typed = [*map(chr, range(_FOLDED_BELOW)), *letters]
    return {key: tile for key in typed if (tile := alphabet.fold(key)) and set(tile) <= tiles}
