"""From a path to bytes, and from bytes to text."""

import math
import re
import sys
from pathlib import Path

from wordsieve.errors import ReadError
from wordsieve.readers.limits import MAX_FILE_BYTES, check_limit

STANDARD_INPUT = "-"
WESTERN = "cp1252"

_NOT_TEXT = {
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": "a spreadsheet, document or archive. Save it as CSV or text",
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ": "compressed. Unpack it first",
    rb"%PDF-|\{\\rtf": "a formatted document. Save it as plain text",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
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
    for signature, kind in _NOT_TEXT.items():
        if re.match(signature, data):
            raise ReadError(f"{name} is {kind}.")
    # Lists of words and grids of squares look like noise, so no amount of it rules a form out.
    encodings = ["utf_8", "utf_16", "utf_32", code_page]
    matches = from_bytes(data, cp_isolation=encodings, threshold=math.inf)
    # A code page takes nearly any bytes, so valid Unicode comes first.
    match = max(matches, key=lambda match: match.multi_byte_usage, default=None)
    if match is None or _is_binary(text := str(match)):
        raise ReadError(f"{name} is binary, or in an unknown encoding. Save it as UTF-8 text.")
    if match.encoding == code_page and notes is not None:
        notes.append(f"It is not UTF-8, so it was read as {code_page}.")
    return _tidy(text, name)


def refuse_web_page(data: bytes, name: str) -> None:
    """People save the page that shows a file, in place of the file."""
    if re.match(rb"(?i)\s*<(!doctype html|html)", data):
        raise ReadError(f"{name} is a web page. Download the raw file instead.")


def _is_binary(text: str) -> bool:
    """A stray control character is not enough."""
    start = text.rstrip("\0")[:10_000]
    return len(_CONTROL.findall(start)) > 0.05 * len(start)


def _tidy(text: str, name: str) -> str:
    # Files that were joined have a byte-order mark inside, and DOS ends a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x00\x1a")
    if not text or text.isspace():
        raise ReadError(f"{name} is empty.")
    return _LINE_END.sub("\n", text)
