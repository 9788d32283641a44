"""Arrays of words in JSON and in source code. Code is searched, never run."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from wordsieve.errors import ReadError
from wordsieve.readers.documents import parse_json
from wordsieve.readers.table import TableLine, quote
from wordsieve.readers.wordfile.entries import PICK_ALL, Entries
from wordsieve.readers.wordfile.numbers import is_number
from wordsieve.settings import setting

_Array = tuple[str, list[Any]]

_STRING = r""""(?:[^"\\\n]|\\.){0,200}+"|'(?:[^'\\\n]|\\.){0,200}+'|`[^`\n]{0,200}+`"""
_COMMENT = r"(?://|#|--)[^\n]{0,300}+|/\*(?s:.){0,2000}?\*/"
_GAP = rf"(?:\s|{_COMMENT})*+"
_ARRAY = re.compile(rf"[\[{{(]{_GAP}(?:(?:{_STRING}){_GAP},?{_GAP})++(?:NULL\s*)?[\]}})]")
_ITEM = re.compile(rf"({_STRING})|{_COMMENT}")
_LONG_STRING = re.compile(r"""(?<==)\s{0,9}("{3}|'{3}|["'`])([^"'`=]++)\1""")
_NAME = re.compile(r"""([\w$]+)["']?\s*(?:\[[^\]=]*\]\s*)*(?::[^=\n,{]*=|:?=|:|<-)[^=:,;]*$""")
_ESCAPE = re.compile(r"\\(?:u(?![dD][89a-fA-F])([0-9a-fA-F]{4})|x([0-9a-fA-F]{2}))")
_CODE = re.compile(r"""^(?!\s*(?:#|//))[^\n=]{1,80}=\s{0,9}[\[{("'`]""", re.M)
_JSON_START = re.compile(r"""\s*[\[{]\s*["'\[{]""")


def read_arrays(
    text: str, entries: Entries, read_lines: Callable[[list[TableLine], Entries], None]
) -> bool:
    """Find the entries of JSON or of source code; False if the text is neither."""
    document = parse_json(text, entries.name)
    found = _code_arrays(text) if document is None else list(_json_arrays(document, ""))
    arrays = [array for array in found if any(map(_may_be_word, array[1]))]
    if entries.symbols or (document is not None and not arrays):
        arrays = found
    if not arrays:
        if document is None and not (_JSON_START.match(text) or _CODE.search(text)):
            return False
        raise ReadError(
            f"{entries.name} looks like JSON or source code, but has no whole array of words. "
            "Check that it is not cut short."
        )
    entries.decimal_point = True
    for items in chosen(arrays, entries):
        if any(isinstance(item, dict | list) for item in items):
            read_lines(_as_lines(items), entries)
        else:
            entries.texts += map(_cell, items)
    return True


def chosen(arrays: list[_Array], entries: Entries, kind: str = "arrays") -> list[list[Any]]:
    """The only array, the one that was picked, or all as one."""
    if len(arrays) == 1:
        return [arrays[0][1]]
    if PICK_ALL in entries.picks:
        return [[item for _, items in arrays for item in items]]
    names = [name.lower() for name, _ in arrays]
    labels = [
        name if name and names.count(name.lower()) == 1 else str(number)
        for number, (name, _) in enumerate(arrays[:1000], 1)
    ]
    labelled = dict(zip(labels, (items for _, items in arrays), strict=False))
    for pick in entries.picks:
        for label, items in labelled.items():
            if label.lower() == pick:
                return [items]
    largest = sorted(labelled, key=lambda label: -len(labelled[label]))[:6]
    choices = ", ".join(f"{quote(label)} ({len(labelled[label]):,} entries)" for label in largest)
    raise ReadError(
        f"{entries.name} has several {kind}: {choices}. Choose one with {setting('pick')}, "
        f"or take them all with {setting('pick', PICK_ALL)}.",
        setting="pick",
        choices=[*largest, PICK_ALL],
    )


def _json_arrays(value: Any, name: str) -> Iterator[_Array]:
    if isinstance(value, list):
        if len(value) == 1 and isinstance(value[0], list):
            yield from _json_arrays(value[0], name)
        elif any(value):
            yield name, value
    elif isinstance(value, dict):
        inner = [array for key, child in value.items() for array in _json_arrays(child, key)]
        if inner:
            yield from inner
        elif _is_keyed_by_words(value, nested=bool(name)):
            yield name, [{"word": word, "value": number} for word, number in value.items()]


def _is_keyed_by_words(mapping: dict[str, Any], *, nested: bool) -> bool:
    """Whether an object maps words to weights or to meanings, and is not just settings."""
    if len(mapping) > 50:
        return True
    if len(mapping) < 2:
        return False
    one_length = len(set(map(len, mapping))) == 1
    numbers = all(isinstance(value, str) and is_number(value) for value in mapping.values())
    return numbers and one_length if nested else numbers or one_length


def _as_lines(items: list[Any]) -> list[TableLine]:
    """Records or pairs as the lines of a table."""
    keys = list({key: None for item in items[:50] if isinstance(item, dict) for key in item})[:50]
    lines = [TableLine(0, keys)] if len(keys) > 1 else []
    for number, item in enumerate(items, 1):
        values = [item.get(key) for key in keys] if isinstance(item, dict) else item
        cells = list(map(_cell, values if isinstance(values, list) else [values]))
        lines.append(TableLine(number, cells or [""]))
    return lines


def _cell(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""


def _may_be_word(item: Any) -> bool:
    return any(map(str.isalpha, item)) if isinstance(item, str) else isinstance(item, dict | list)


def _code_arrays(text: str) -> list[_Array]:
    if not (_JSON_START.match(text) or re.search(r"[=:]\s*\S|<-|export|return", text)):
        return []
    found = [
        (array, [_unescaped(item[1:-1]) for item in _ITEM.findall(array[0]) if item])
        for array in _ARRAY.finditer(text)
    ]
    # One string in round brackets is a call, and in square ones after a name a look-up.
    found = [(at, items) for at, items in found if len(items) > 1 or _stands_alone(at)]
    if not found:
        found = [(at, at[2].replace(",", " ").split()) for at in _LONG_STRING.finditer(text)]
        found = [(at, items) for at, items in found if len(items) > 1]
    return [(_name(at), items) for at, items in found]


def _stands_alone(array: re.Match[str]) -> bool:
    before = array.string[max(array.start() - 20, 0) : array.start()].rstrip()
    return array[0][0] != "(" and before[-1:] in "=:"


def _name(array: re.Match[str]) -> str:
    before = array.string[max(array.start() - 80, 0) : array.start()]
    return found[1] if (found := _NAME.search(before.rstrip().rpartition("\n")[2])) else ""


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda code: chr(int(code[1] or code[2], 16)), text).strip()
