"""Writing a file whole or not at all, and rows as CSV."""

import csv
import io
import os
import shutil
import time
import uuid
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from wordsieve.errors import WordsieveError

_LOCK_WAITS = (0.01, 0.03, 0.1, 0.3, 1.0)
"""Seconds. Windows will not replace a file while a scanner or an indexer has it open."""


def write_whole(path: Path, content: str | bytes) -> None:
    """Replace the file in one step, or leave it as it was. Text is written as UTF-8."""
    data = content.encode() if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device, such as /dev/stdout.
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise WordsieveError(f"Could not write {path}: {error.strerror or error}.") from None


def check_writable(path: Path, others: Iterable[Path] = ()) -> None:
    """Refuse a file now, not after hours of work: also if it is one of `others`, by any path."""
    for other in others:
        if _same_file(path, other):
            raise WordsieveError(
                f"Writing {path} would destroy {other}, which this command uses. "
                "Choose another file."
            )
    target = path if path.exists() else path.parent
    if path.is_dir() or not path.parent.is_dir() or not os.access(target, os.W_OK):
        raise WordsieveError(f"{path} cannot be written. Choose another file.")


def _same_file(path: Path, other: Path) -> bool:
    if not path.exists():
        return os.path.realpath(path) == os.path.realpath(other)
    return path.is_file() and other.exists() and path.samefile(other)


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with draft.open("xb") as file:
            if path.exists():
                shutil.copymode(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        for wait in _LOCK_WAITS:
            with suppress(PermissionError):
                draft.replace(path)
                return
            time.sleep(wait)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Rows as CSV. An apostrophe keeps a spreadsheet from taking text for a formula."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        [f"'{x}" if isinstance(x, str) and x.startswith(tuple("=+-@\t\r'")) else x for x in row]
        for row in rows
    )
    return text.getvalue()
