"""From a path to bytes, and from bytes to text."""

import codecs
import re
import sys
from pathlib import Path

from wordsieve.errors import ReadError
from wordsieve.readers.limits import MAX_FILE_BYTES, check_limit

STANDARD_INPUT = "-"
WESTERN = "cp1252"

# UTF-32 comes first because its mark starts with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_NOT_TEXT = {
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": "a spreadsheet, document or archive. Save it as CSV or text",
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ": "compressed. Unpack it first",
    rb"%PDF-|\{\\rtf": "a formatted document. Save it as plain text",
    rb"(?i)\s*<(!doctype html|html)": "a web page. Download the raw file instead",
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


def decode(data: bytes, name: str, legacy: str = WESTERN) -> str:
    """The text of a file, with plain line ends. `legacy` is its code page, should it have one."""
    check_limit(len(data), MAX_FILE_BYTES, "bytes", name)
    for signature, kind in _NOT_TEXT.items():
        if re.match(signature, data):
            raise ReadError(f"{name} is {kind}.")
    text = data.decode(unicode_encoding(data) or legacy, "replace")
    # Files that were joined have a mark inside, and DOS ends a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x00\x1a")
    if _CONTROL.search(text):
        raise ReadError(f"{name} is binary, not text. Give a plain text file.")
    if not text or text.isspace():
        raise ReadError(f"{name} is empty.")
    return _LINE_END.sub("\n", text)


def unicode_encoding(data: bytes) -> str | None:
    """The form of Unicode that these bytes are in, or None for an old code page."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the high bytes, which are small for alphabets.
    for encoding, high in (("utf-16-le", data[1:4096:2]), ("utf-16-be", data[:4096:2])):
        if 0 in high and sum(byte < 9 for byte in high) > 0.7 * len(high):
            return encoding
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd")
    # One stray byte must not turn every accent of a UTF-8 file into nonsense.
    accented = len(text) - len(text.encode("ascii", "ignore")) - broken
    return "utf-8" if accented >= broken else None
