"""Which files a first visit is spared. The builder and the browser both ask."""

import re

_WORKBOOK_READER = re.compile(r"openpyxl/|et_xmlfile/")
_WORD_FILE = re.compile(r"wordsieve/words/data/(?P<list>\D+)-(?P<length>\d\d?)-(?P<kind>\w+)")


def late_pack(path: str) -> str | None:
    """The pack that brings a file at its first use, or None if it comes with the engine."""
    if _WORKBOOK_READER.match(path):
        return "workbooks"
    file = _WORD_FILE.match(path)
    if file and (file["kind"] in ("usage", "dictionary") or int(file["length"]) > 5):
        return f"words-{file['list']}"
    return None
