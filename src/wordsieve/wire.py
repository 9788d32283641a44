"""Between JSON and our own types. A browser has no Pydantic, so this is our own."""

import base64
import dataclasses
import datetime
import json
from collections.abc import Collection, Mapping, Sequence
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from wordsieve.errors import WordsieveError

MOST_CHARACTERS = 500
MOST_ITEMS = 200
_FLAGS = dict.fromkeys(["true", "1", "yes", "on"], True) | dict.fromkeys(
    ["false", "0", "no", "off"], False
)


def to_json(value: object) -> str:
    """A result as JSON. It is ASCII, so that no console or broken text can garble it."""
    return json.dumps(value, default=_plain, allow_nan=False)


def _plain(value: Any) -> object:
    if isinstance(value, datetime.date):
        return value.isoformat()
    return fields_of(value)


def fields_of(result: Any) -> dict[str, Any]:
    """A result's fields by name, less any that is marked as having no place in JSON."""
    shown = (field for field in dataclasses.fields(result) if field.metadata.get("json", True))
    return {field.name: getattr(result, field.name) for field in shown}


def parse(
    hints: Mapping[str, Any], required: Collection[str], given: object, name: str = ""
) -> dict[str, Any]:
    """Values of these types, from JSON or from a query. A misspelt key is refused, not ignored."""
    if not isinstance(given, Mapping):
        raise _invalid(name, "it should be an object")
    prefix = f"{name}." if name else ""
    for key in given:
        if key not in hints:
            raise _invalid(prefix + key[:40], "this request has no such option")
    for key in required:
        if key not in given:
            raise _invalid(prefix + key, "it is missing")
    return {key: _value(hints[key], value, prefix + key) for key, value in given.items()}


def from_python(hint: Any, given: Any, name: str) -> Any:
    """A function's argument, under the same checks of choices and ranges."""
    origin = get_origin(hint)
    if callable(given):
        return given
    if origin in (Union, UnionType):
        return from_python(get_args(hint)[0], given, name)
    if origin is Sequence:
        return (given,) if isinstance(given, str) else tuple(map(str, given))
    if origin in (Annotated, Literal) or (hint is datetime.date and isinstance(given, str)):
        return _value(hint, given, name)
    return hint(given) if issubclass(hint, Enum) else given


def _instance(kind: Any, given: object, name: str) -> Any:
    fields = {field.metadata.get("alias", field.name): field for field in dataclasses.fields(kind)}
    required = [key for key, field in fields.items() if field.default is dataclasses.MISSING]
    values = parse({key: field.type for key, field in fields.items()}, required, given, name)
    return kind(**{fields[key].name: value for key, value in values.items()})


def _value(hint: Any, given: Any, name: str) -> Any:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return (
            None if given is None and NoneType in arguments else _value(arguments[0], given, name)
        )
    if origin is Annotated:
        number, allowed = _value(arguments[0], given, name), arguments[1]
        if number not in allowed:
            raise _invalid(name, f"it should be from {allowed[0]:,} to {allowed[-1]:,}")
        return number
    if origin is Sequence:
        if not isinstance(given, list) or len(given) > MOST_ITEMS:
            raise _invalid(name, f"it should be a list of at most {MOST_ITEMS} items")
        return tuple(_value(arguments[0], item, name) for item in given)
    if dataclasses.is_dataclass(hint):
        return _instance(hint, given, name)
    if origin is Literal or issubclass(hint, Enum):
        choices = arguments or tuple(hint)
        if given not in choices:
            raise _invalid(name, f"it should be one of {', '.join(choices)}")
        return choices[choices.index(given)]
    convert, expected = _SCALARS[hint]
    try:
        return convert(given)
    except (ValueError, TypeError, KeyError, OverflowError):
        raise _invalid(name, f"it should be {expected}") from None


def _text(given: object) -> str:
    if not isinstance(given, str) or len(given) > MOST_CHARACTERS:
        raise ValueError
    return given.encode().decode()  # Refuses half of a surrogate pair.


def _whole(given: Any) -> int:
    if isinstance(given, float) and not given.is_integer():
        raise ValueError
    return int(given)


_SCALARS: dict[type, tuple[Any, str]] = {
    str: (_text, f"text of at most {MOST_CHARACTERS} characters"),
    int: (_whole, "a whole number"),
    float: (float, "a number"),
    bool: (lambda given: _FLAGS[str(given).lower()], "true or false"),
    bytes: (base64.b64decode, "Base64"),
    datetime.date: (datetime.date.fromisoformat, "a date like 2024-03-09"),
}


def _invalid(name: str, reason: str) -> WordsieveError:
    subject = f"The value of '{name}'" if name else "The request"
    return WordsieveError(f"{subject} is not valid: {reason}.")
