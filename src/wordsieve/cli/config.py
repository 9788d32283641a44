"""The file config.toml, in which a player keeps their usual options."""

import tomllib
from pathlib import Path
from typing import Any

from wordsieve.errors import ReadError
from wordsieve.readers.files import decode, read_bytes
from wordsieve.request.options import SHARED

KINDS = {option.name: option.in_config for option in SHARED.values() if option.in_config}
KINDS |= {"opener": str, "high_contrast": bool}
_EXAMPLES = {str: 'text in quotes, like "hard"', int: "a whole number", bool: "true or false"}


def read_config(path: Path) -> dict[str, Any]:
    """The checked settings of a TOML file. Keys may be spelled as the options are."""
    if not (data := read_bytes(path)).strip():
        return {}
    try:
        given = tomllib.loads(decode(data, str(path)))
    except tomllib.TOMLDecodeError as error:
        raise ReadError(
            f'{path} is not valid TOML: {error}. Write lines like mode = "hard".'
        ) from None
    settings = {key.lower().replace("-", "_"): value for key, value in given.items()}
    for key, value in settings.items():
        if key not in KINDS:
            raise ReadError(f"{path} has the unknown key '{key}'. The keys are {', '.join(KINDS)}.")
        if type(value) is not KINDS[key]:
            raise ReadError(f"In {path}, '{key}' should be {_EXAMPLES[KINDS[key]]}.")
    return settings
