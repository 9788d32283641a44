"""What a word means. scripts/build_meanings.py writes the meanings of English five-letter words."""

from functools import cache, lru_cache
from importlib.resources import files
from urllib.parse import quote

from wordsieve.words.alphabet import SYMBOLS
from wordsieve.words.wordlist import WordList

_SEARCHED = {"de", "el", "he"}
"""Languages whose tiles lose a capital, an accent or a final form that a page's title needs."""


def meaning(word: str, words: WordList) -> str | None:
    """One short, everyday sense, which never holds the word or its stem and so can be a clue."""
    return _meanings().get(words.alphabet.fold(word)) if _is_english(words) else None


def dictionary_link(word: str, words: WordList) -> str | None:
    """The word's page in the Wiktionary of the list's language, or else in the English one."""
    if words.alphabet.lang == SYMBOLS:
        return None
    lang = (words.alphabet.lang or "en").partition("-")[0]
    title = quote(words.written(words.alphabet.fold(word)), safe="")
    return f"https://{lang}.wiktionary.org/wiki/{'Special:Search/' * (lang in _SEARCHED)}{title}"


@lru_cache(maxsize=8)
def _is_english(words: WordList) -> bool:
    """A list that names no language counts as English if most of its answers are."""
    if words.alphabet.lang is None:
        return 2 * len(_meanings().keys() & words.answers) > len(words.answers)
    return words.alphabet.lang == "en"


@cache
def _meanings() -> dict[str, str]:
    text = files(__package__).joinpath("data", "english-meanings.txt").read_text("utf-8")
    return dict(line.split(" ", 1) for line in text.splitlines())
