"""JSON, as programs export it and as browsers keep it."""

import json
import re
from collections.abc import Iterator
from typing import Any

from wordsieve.errors import ReadError
from wordsieve.readers.limits import MAX_NESTING, check_limit


def parse_json(text: str, name: str) -> Any:
    """A JSON document, or JSON Lines as one array; None if the text is neither.

    Numbers stay text, as they are in a table.
    """
    text = text.strip().removeprefix("```json").removesuffix("```").strip()
    if not text.startswith(("[", "{")):
        return None
    for form in (text, f"[{','.join(filter(str.strip, text.splitlines()))}]"):
        try:
            document = json.loads(form, parse_int=str, parse_float=str, parse_constant=str)
            depth = _depth(document)
        except RecursionError:
            depth = MAX_NESTING + 1
        except ValueError:
            continue
        check_limit(depth, MAX_NESTING, "levels of nesting", name)
        return document
    return None


def whole_json(text: str, name: str) -> Any:
    """The JSON in a file that cannot be source code, so what starts as JSON must be valid."""
    document = parse_json(text, name)
    if document is None and re.match(r'\s*(//.*\s*)?(\[\s*)?[\[{]\s*"', text):
        raise ReadError(f"{name} looks like JSON, but is cut short or not valid. Copy it again.")
    return document


def saved_objects(text: str, name: str) -> Iterator[dict[str, Any]]:
    """Every object in what a site saved, outermost first.

    A browser's storage holds JSON within strings, and its console copies them with their quotes.
    """
    text = text.strip()
    if text[:2] in ("'{", "`{"):
        text = text[1:-1]
    pending = [whole_json(f"[{text}]" if text.startswith('"{') else text, name)]
    for value in pending:
        if isinstance(value, dict):
            yield value
            pending += value.values()
        elif isinstance(value, list):
            pending += value
        elif isinstance(value, str) and value.startswith("{"):
            pending.append(parse_json(value, name))


def _depth(value: Any) -> int:
    children = value.values() if isinstance(value, dict) else value
    return 1 + max((_depth(x) for x in children if isinstance(x, dict | list)), default=0)
