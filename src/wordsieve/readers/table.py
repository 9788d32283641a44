"""Text as lines of cells, whichever mark separates them."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

_T = TypeVar("_T")

SEPARATORS = re.compile(r"(?:[\s;|]|(?<!\d),|,(?!\d)|(?<=[^\W\d])[:=](?=[\s\d]))+")
"""Any run of separators. A comma between digits belongs to its number."""

_DELIMITERS = "\t;|,"
_SAMPLE = 200
_QUOTES = frozenset(['""', "''", "``", "“”", "‘’", "„“", "«»"])
# In "#123" and in a heading "#", the sign means "number".
_COMMENT_START = r"(?:#(?!\d| {0,9}[,;|\t])|//)"
_COMMENT = re.compile(
    rf'^(?: *{_COMMENT_START}.*|"?sep=."?$)|[ \t]{_COMMENT_START}[^"\n]{{0,999}}$', re.M
)
_NO_DELIMITER = re.compile(r'"[^"]*"|(?<=\d),(?=\d)')


class TableLine(NamedTuple):
    """The cells of a line, without empty ones at its end."""

    number: int
    cells: list[str]

    def cell(self, column: int) -> str:
        """The text in a column; empty if the line is too short."""
        return self.cells[column] if column < len(self.cells) else ""


def split_lines(text: str) -> tuple[list[TableLine], str | None]:
    """The lines that hold anything, less comments, and their delimiter if they have one."""
    if any(mark in text for mark in ("#", "//", "sep=")):
        text = _COMMENT.sub("", text)
    raw = text.split("\n")
    delimiter = _delimiter(sample([line for line in raw if line.strip()]))
    rows: Iterable[tuple[int, list[str]]]
    if delimiter is None:
        rows = ((n, [x] if x.isalpha() else _loose_cells(x)) for n, x in enumerate(raw, 1))
    else:
        rows = _delimited(raw, delimiter)
    return [TableLine(number, cells) for number, cells in rows if cells], delimiter


def sample(items: Sequence[_T]) -> Sequence[_T]:
    """A few hundred items at most, spread evenly."""
    return items[:: len(items) // _SAMPLE + 1]


def usual_width(lines: Sequence[TableLine]) -> int:
    """How many cells most lines have."""
    widths = Counter(len(line.cells) for line in sample(lines))
    return max(widths, key=lambda width: (widths[width], width), default=0)


def heading_words(cell: str) -> set[str]:
    """The words of a column's name, so that `Puzzle No.` and `puzzle_no` are alike."""
    return set(re.findall(r"[^\W\d_]+|#", re.sub("(?<=[a-z])(?=[A-Z])", " ", cell).lower()))


def unquoted(cell: str) -> str:
    """A cell without the space and the quotation marks around it."""
    cell = cell.strip()
    return cell[1:-1].strip() if cell[:1] + cell[-1:] in _QUOTES else cell


def quote(text: str) -> str:
    """Text from a file, made short and harmless enough for a message."""
    shown = "".join(x if x.isprintable() else "?" for x in text[:40])
    return f"'{shown}...'" if len(text) > 40 else f"'{shown}'"


def _delimiter(lines: Sequence[str]) -> str | None:
    bare = [_NO_DELIMITER.sub("", line[:10_000]) for line in lines]
    counts = {mark: sum(mark in line for line in bare) for mark in _DELIMITERS}
    enough = max(0.8 * max(counts.values()), len(lines) / 2)
    return next((mark for mark in _DELIMITERS if counts[mark] >= enough), None)


def _loose_cells(line: str) -> list[str]:
    return [unquoted(cell) for cell in SEPARATORS.split(line) if cell]


def _delimited(raw: list[str], delimiter: str) -> list[tuple[int, list[str]]]:
    ended = (f"{line}\n" for line in raw)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        rows = [(reader.line_num, cells) for cells in reader]
    except csv.Error:  # A stray quotation mark must not swallow the lines after it.
        rows = [(number, line.split(delimiter)) for number, line in enumerate(raw, 1)]
    for _, cells in rows:
        cells[:] = map(unquoted, cells)
        while cells and not cells[-1]:
            cells.pop()
    return rows
