"""Between JSON and the service's dataclasses. A browser has no Pydantic, so this is our own."""

import base64
import dataclasses
import datetime
import json
from collections.abc import Mapping, Sequence
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from wordsieve.errors import WordsieveError

T = TypeVar("T")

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
    return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}


def parse(kind: type[T], given: object, name: str = "") -> T:
    """A request from JSON or from a query. A misspelt key is refused, not ignored."""
    if not isinstance(given, Mapping):
        raise _invalid(name, "it should be an object")
    fields, prefix = _fields(kind), f"{name}." if name else ""
    for key in given:
        if key not in fields:
            raise _invalid(prefix + key[:40], "this request has no such option")
    values = {}
    for key, (field, hint) in fields.items():
        if key in given:
            values[field.name] = _value(hint, given[key], prefix + key)
        elif field.default is field.default_factory is dataclasses.MISSING:
            raise _invalid(prefix + key, "it is missing")
    return kind(**values)


def from_python(kind: type[T], given: Mapping[str, Any]) -> T:
    """A request from a function's arguments, under the same checks of choices and ranges."""
    hints = get_type_hints(kind, include_extras=True)
    return kind(**{name: _argument(hints[name], value, name) for name, value in given.items()})


def _argument(hint: Any, given: Any, name: str) -> Any:
    origin = get_origin(hint)
    if given is None or callable(given):
        return given
    if origin in (Union, UnionType):
        return _argument(get_args(hint)[0], given, name)
    if origin is Sequence:
        return (given,) if isinstance(given, str) else tuple(map(str, given))
    if origin in (Annotated, Literal) or (hint is datetime.date and isinstance(given, str)):
        return _value(hint, given, name)
    return hint(given) if issubclass(hint, Enum) else given


def _fields(kind: Any) -> dict[str, tuple[dataclasses.Field[Any], Any]]:
    hints = get_type_hints(kind, include_extras=True)
    return {f.metadata.get("alias", f.name): (f, hints[f.name]) for f in dataclasses.fields(kind)}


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
        return parse(hint, given, name)  # type: ignore[arg-type]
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
