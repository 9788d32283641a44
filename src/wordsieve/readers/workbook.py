"""The sheets of an Excel workbook, as text that the other readers take."""

import csv
import datetime
import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing

from wordsieve import host
from wordsieve.errors import ReadError, WordsieveError
from wordsieve.readers.limits import MAX_CELLS, MAX_UNPACKED_BYTES, check_limit


def is_workbook(data: bytes) -> bool:
    """Whether these bytes are an .xlsx file, and not some other archive."""
    return data.startswith(b"PK\x03\x04") and b"xl/workbook.xml" in data


def read_sheets(data: bytes, name: str) -> dict[str, str]:
    """Each visible sheet that holds anything, by its title, with tabs between its cells."""
    texts: dict[str, io.StringIO] = {}
    cells = 0
    try:
        # openpyxl warns of styles and extensions, which we do not read.
        with warnings.catch_warnings(action="ignore"):
            for title, row in _rows(data, name):
                cells += len(row) or 1
                check_limit(cells, MAX_CELLS, "cells", name)
                text = texts.get(title) or texts.setdefault(title, io.StringIO())
                csv.writer(text, "excel-tab", lineterminator="\n").writerow(row)
    except WordsieveError:
        raise
    except Exception:  # A damaged archive can raise nearly anything.
        raise ReadError(f"{name} is a damaged workbook. Save it again, or as CSV.") from None
    sheets = {title: text.getvalue() for title, text in texts.items()}
    if not (sheets := {title: text for title, text in sheets.items() if text.strip('\t\n"')}):
        raise ReadError(f"{name} is empty.")
    return sheets


def _rows(data: bytes, name: str) -> Iterator[tuple[str, list[str]]]:
    host.current().load("openpyxl/")
    from openpyxl import load_workbook

    size = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
    check_limit(size, MAX_UNPACKED_BYTES, "bytes once unpacked", name)
    with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as book:
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                # Some programs declare a wrong size, which would cut the sheet short.
                sheet.reset_dimensions()
                yield from ((sheet.title, list(map(_text, row))) for row in sheet.values)


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    if isinstance(value, bool):  # What a spreadsheet makes of the word "false".
        return str(value).lower()
    return "" if value is None else " ".join(str(value).split())
