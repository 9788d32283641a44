"""Keys for whatever remembers a result. They are made from fields, so none can be forgotten."""

import hashlib
import json
from collections.abc import Mapping, Set
from dataclasses import MISSING, fields, is_dataclass, replace
from functools import lru_cache
from typing import Any

from wordsieve.words.alphabet import Alphabet
from wordsieve.words.wordlist import WordList


def key_of(value: object) -> str:
    """A digest of a value's contents, the same in every process and on every machine.

    A dataclass field at its default is left out, so adding one changes no stored key. So is a
    field with `compare=False`, which marks a label.
    """
    text = json.dumps(value, sort_keys=True, default=_as_json)
    return hashlib.sha256(text.encode()).hexdigest()[:32]


@lru_cache(maxsize=8)
def as_searched(words: WordList) -> WordList:
    """The list less the fields that no total depends on. A new field counts until it is named."""
    return replace(
        words,
        alphabet=words.alphabet if words.alphabet.lang else Alphabet("en"),  # As advice takes it.
        dated=False,
        open=False,
        drawn=(),
        screened=frozenset(),
        spellings={},
        credit=(),
    )


def _as_json(value: Any) -> object:
    if isinstance(value, WordList):
        return _list_key(value)
    if isinstance(value, Set):
        return sorted(value)
    if is_dataclass(value):
        return _contents(value)
    raise TypeError(f"A key cannot be made from a {type(value).__name__}.")


@lru_cache(maxsize=16)
def _list_key(words: WordList) -> str:
    return key_of(_contents(words))


def _contents(instance: Any) -> dict[str, object]:
    contents = {}
    for field in fields(instance):
        value = getattr(instance, field.name)
        default = field.default if field.default_factory is MISSING else field.default_factory()
        if field.compare and value != default:
            contents[field.name] = _rounded(value) if isinstance(value, Mapping) else value
    return contents


def _rounded(table: Mapping[str, str | float]) -> dict[str, str]:
    """Weights come from sums, whose last digits differ between Python versions."""
    return {name: x if isinstance(x, str) else f"{x:.11e}" for name, x in table.items()}
