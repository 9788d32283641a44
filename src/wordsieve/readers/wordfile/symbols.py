"""Lists whose words are numbers or sums, where digits do not mark a column as weights."""

import re

from wordsieve.readers.documents import parse_json
from wordsieve.readers.table import TableLine, heading_words, sample, unquoted, usual_width
from wordsieve.readers.wordfile.arrays import read_arrays
from wordsieve.readers.wordfile.columns import WEIGHT_HEADINGS
from wordsieve.readers.wordfile.entries import TITLE, Entries, only_length
from wordsieve.readers.wordfile.numbers import PICK_EQUAL, is_number, read_weights
from wordsieve.rules.feedback import LENGTHS

_COMMENT = re.compile(r"^(?:# |// |sep=.$).*", re.M)
_BARE_ARRAY = re.compile(r"(?:[\w $]{1,80}=)?\s*\[([\d\s,]*)\];?\s*")
_SOURCE = re.compile(r"""[\[{(]\s*["']""")


def read_symbols(text: str, entries: Entries) -> None:
    """Find the entries in JSON, source code or text."""
    document = parse_json(text, entries.name)
    if bare := _BARE_ARRAY.fullmatch(text):
        text = bare[1]
    elif (document is not None or _SOURCE.search(text)) and read_arrays(text, entries, _read_lines):
        return
    rows = (re.split(r"[\s,;|]+", row) for row in _COMMENT.sub("", text).split("\n"))
    lines = [
        TableLine(n, [unquoted(x) for x in row if x]) for n, row in enumerate(rows, 1) if any(row)
    ]
    _read_lines(lines, entries)


def _read_lines(lines: list[TableLine], entries: Entries) -> None:
    """Find the entries among lines of cells: all the cells, or one column and its weights."""
    header: list[str] = []
    for line in lines[:-1][:12]:
        if not _is_title(line, lines[-1]):
            break
        header = lines.pop(0).cells
        entries.leave_out(" ".join(header), TITLE)
    seen, width = sample(lines), usual_width(lines)
    lengths = [only_length(line.cell(n) for line in seen) for n in range(min(width, 20))]
    named = [n for n, cell in enumerate(header) if heading_words(cell) & WEIGHT_HEADINGS]
    fitting = [n for n, length in enumerate(lengths) if length in LENGTHS and n not in named]
    if width < 2 or not fitting or (len(set(lengths)) == 1 and not named):
        entries.texts += [cell for line in lines for cell in line.cells]
        return
    column = fitting[0]
    entries.texts += [line.cell(column) for line in lines]
    entries.remarks.append(f"The words are those of column {column + 1}.")
    if not header and width == 2 and column == 0 and is_number(lines[0].cell(1)):
        named = [1]
    if named and entries.weighted and PICK_EQUAL not in entries.picks:
        entries.decimal_point = True
        entries.weights = read_weights(lines, named[0], entries)


def _is_title(line: TableLine, last: TableLine) -> bool:
    """Whether a line is in words, above entries that are not."""
    return any(re.fullmatch(r"[^\W\d]{3,}:?", cell) for cell in line.cells) and not any(
        map(str.isalpha, last.cells)
    )
