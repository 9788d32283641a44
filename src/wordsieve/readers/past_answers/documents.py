"""Past answers in JSON, as the lines of a table."""

import re
from collections.abc import Iterator
from typing import Any

from wordsieve.readers.table import TableLine

_ANSWER_KEYS = {"solution", "answer", "word"}
_WRAPPER = re.compile(r"words|games|items|\D{1,4}|\D{6,}", re.I)
"""A key that is no date, number or answer."""

_Record = dict[str | int, str]


def json_lines(document: Any) -> list[TableLine]:
    """A header if the entries have named fields, then a line for each entry."""
    records = list(_records(_unwrapped(document)))
    # NYT's `id` is no puzzle number.
    fields = list({name: None for record in records[:200] for name in record if name != "id"})[:50]
    lines = [
        TableLine(n, [record.get(x, "") for x in fields]) for n, record in enumerate(records, 1)
    ]
    header = [name if isinstance(name, str) else "" for name in fields]
    return [TableLine(0, header), *lines] if any(header) and len(header) > 1 else lines


def _unwrapped(value: Any) -> Any:
    """The entries of a document such as {"updated": ..., "answers": [...]}."""
    while isinstance(value, dict) and not _is_record(value):
        inner = [
            child
            for name, child in value.items()
            if isinstance(child, dict | list) and _WRAPPER.fullmatch(name)
        ]
        if not inner:
            break
        value = max(inner, key=len)
    return value


def _records(value: Any) -> Iterator[_Record]:
    """Flat records. A field with no name, such as the date that is an entry's key, has a number."""
    if isinstance(value, dict) and not _is_record(value):
        for key, child in value.items():
            if isinstance(child, dict) and child and all(name[:1].isdigit() for name in child):
                yield from _records(child)  # The entries of a year or a month.
            else:
                yield from ({-1: key.strip()} | _fields(item) for item in _occasions(child))
    else:
        yield from map(_fields, value if isinstance(value, list) else [value])


def _occasions(value: Any) -> list[Any]:
    """A word that came twice has a list of dates, by itself or in its record."""
    if isinstance(value, dict):
        lists = [x for name, x in value.items() if isinstance(x, list) and "date" in name.lower()]
        value = lists[0] if lists and not _is_record(value) else value
    return value if isinstance(value, list) else [value]


def _fields(value: Any) -> _Record:
    values = value if isinstance(value, list) else [value]
    pairs = value.items() if isinstance(value, dict) else enumerate(values)
    return {name: cell.strip() for name, cell in pairs if isinstance(cell, str)}


def _is_record(value: dict[str, Any]) -> bool:
    return any(name.lower() in _ANSWER_KEYS and isinstance(x, str) for name, x in value.items())
