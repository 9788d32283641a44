"""Which words are slurs or obscenities, for build_lists.py."""

import codecs
import json
import re
import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path

import dictionaries

from wordsieve.words.alphabet import Alphabet


@cache
def labelled(label: str, lang: str) -> frozenset[str]:
    """A language's entries in the file of this name beside the scripts."""
    labels = tomllib.loads(Path(__file__).with_name(f"{label}.toml").read_text("utf-8"))
    return frozenset(labels.get(lang, "").split())


def screen(root: Path, lang: str) -> Callable[[str], bool]:
    """A test of a written word. It holds for a crude word, and for each of its forms."""
    fold, lemmas = Alphabet(lang).fold, dictionaries.lemmas(root, lang)
    listed = json.loads((root / f"naughty-words/package/{lang}.json").read_text("utf-8"))
    listed = {word.lower() for word in listed}
    patterns = re.compile(codecs.decode("|".join(sorted(labelled("crude", lang))), "rot13"))
    innocent = labelled("innocent", lang)

    def is_crude(word: str) -> bool:
        return word in listed or bool(patterns.fullmatch(fold(word)))

    def is_screened(word: str) -> bool:
        if fold(word) in innocent:
            return False
        lemma = lemmas.get(word, word)
        return is_crude(word) or (is_crude(lemma) and fold(lemma) not in innocent)

    return is_screened
