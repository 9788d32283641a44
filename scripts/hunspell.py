"""The words of Debian's Hunspell dictionaries, for build_lists.py."""

import importlib
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

FILES = {"es": "es_ES", "fr": "fr_FR", "nl": "nl_NL", "pt": "pt_BR"}
"""The German and Italian dictionaries are under the GPL alone, so they are not used."""
LONGEST_STRIPPED = 3
"""A stem may be this much longer than a form of it."""


class Form(NamedTuple):
    """A written word."""

    word: str
    conjugated: bool
    """Whether it is a form of a verb, and not its infinitive. Only the French dictionary says."""


def accepts(root: Path, lang: str, word: str) -> bool:
    """Whether a spelling checker passes the word in lower case, as it does no name."""
    return lang not in FILES or bool(_dictionary(root, lang).lookup(word))


def forms(root: Path, lang: str, longest: int) -> Iterator[Form]:
    """Each stem in lower case and each form that a suffix makes of it, up to a length."""
    dictionary = _dictionary(root, lang)
    rules = dictionary.aff
    for entry in dictionary.dic.words:
        stem = entry.stem
        if not stem.islower() or len(stem) > longest + LONGEST_STRIPPED:
            continue
        if entry.flags & {rules.FORBIDDENWORD, rules.KEEPCASE}:  # The second marks symbols.
            continue
        verb = any(tag.startswith("v") for tag in entry.data.get("po", ()))
        found = [] if rules.NEEDAFFIX in entry.flags else [stem]
        for flag in entry.flags:
            found += [
                stem.removesuffix(suffix.strip) + suffix.add
                for suffix in rules.SFX.get(flag, ())
                if len(stem) - len(suffix.strip) + len(suffix.add) <= longest
                and stem.endswith(suffix.strip)
                and suffix.cond_regexp.search(stem)
            ]
        yield from (Form(word, verb and word != stem) for word in found if len(word) <= longest)


@cache
def _dictionary(root: Path, lang: str) -> Any:
    # spylls is unpacked beside the dictionaries, and not installed.
    sys.path.append(str(root))
    reader = importlib.import_module("spylls.hunspell").Dictionary
    return reader.from_files(str(root / "usr/share/hunspell" / FILES[lang]))
