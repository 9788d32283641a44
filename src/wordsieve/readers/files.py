"""From a path to bytes, and from bytes to text."""

import math
import re
import sys
from pathlib import Path

from wordsieve.errors import ReadError
from wordsieve.readers.limits import MAX_FILE_BYTES, check_limit
from wordsieve.settings import setting

STANDARD_INPUT = "-"
WESTERN = "cp1252"

_FORMATTED = re.compile(rb"%PDF-|\{\\rtf")
_LINE_END = re.compile(r"\r\r?\n?|[\v\f\x85\u2028\u2029]")


def display_name(path: Path | str) -> str:
    """What messages call this file."""
    return "Standard input" if str(path) == STANDARD_INPUT else str(path)


def read_bytes(path: Path | str) -> bytes:
    """The whole of a file, or of standard input for `-`."""
    name = display_name(path)
    try:
        if str(path) == STANDARD_INPUT:
            data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if sys.stdin else b""
        elif Path(path).is_dir():
            raise ReadError(f"{name} is a folder. Name a file inside it.")
        else:
            with Path(path).open("rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise ReadError(f"{name} does not exist. Check the name and the folder.") from None
    except OSError as error:
        raise ReadError(f"{name} cannot be read: {error.strerror or error}.") from None
    check_limit(len(data), MAX_FILE_BYTES, "bytes", name)
    return data


def affixes_beside(path: Path | str) -> bytes | None:
    """The .aff file beside a Hunspell .dic file, if there is one."""
    stem, suffix = Path(path).stem, Path(path).suffix
    if suffix.lower() != ".dic":
        return None
    affixes = Path(path).with_name(stem + (".AFF" if suffix.isupper() else ".aff"))
    return read_bytes(affixes) if affixes.is_file() else None


def decode(data: bytes, name: str, code_page: str = WESTERN, notes: list[str] | None = None) -> str:
    """The text of someone's file, which is in Unicode or in the code page of their language."""
    from charset_normalizer import from_bytes

    check_limit(len(data), MAX_FILE_BYTES, "bytes", name)
    if _FORMATTED.match(data):
        raise ReadError(f"{name} is a formatted document. Save it as plain text.")
    # Word lists and grids of squares look like noise, so the library must not rank by noise.
    encodings = ["utf_8", "utf_16", "utf_32", code_page]
    match = from_bytes(
        data, steps=1, chunk_size=1, threshold=math.inf, cp_isolation=encodings
    ).best()
    if match is None or "\0" in (text := str(match).rstrip("\0")):
        raise ReadError(f"{name} is not plain text. Save it as UTF-8 text, or as CSV.")
    if match.encoding == code_page and notes is not None:
        notes.append(
            f"It is not UTF-8, so it was read as {code_page}. If its words look wrong, "
            f"name their language with {setting('lang')}."
        )
    return _tidy(text, name)


def refuse_web_page(data: bytes, name: str) -> None:
    """People save the page that shows a file, in place of the file."""
    if re.match(rb"(?i)\s*<(!doctype html|html)", data):
        raise ReadError(f"{name} is a web page. Download the raw file instead.")


def _tidy(text: str, name: str) -> str:
    # Files that were joined have a byte-order mark inside, and DOS ends a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x1a")
    if not text or text.isspace():
        raise ReadError(f"{name} is empty.")
    return _LINE_END.sub("\n", text)
