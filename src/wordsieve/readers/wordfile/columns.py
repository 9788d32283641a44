"""A table: which column holds the words, and which their weights."""

import math
from collections.abc import Sequence
from itertools import pairwise

from wordsieve.errors import ReadError
from wordsieve.readers.table import TableLine, heading_words, quote, sample, usual_width
from wordsieve.readers.wordfile.entries import NOT_LETTERS, PICK_ALL, TITLE, Entries, only_length
from wordsieve.readers.wordfile.numbers import PICK_EQUAL, is_number, read_weights
from wordsieve.settings import setting

WORD_HEADINGS = frozenset(
    "word words answer answers solution solutions guess guesses lemma term "  # noqa: SIM905
    "palabra mot wort parola woord palavra ord kelime λέξη מילה слово".split()
)
WEIGHT_HEADINGS = frozenset(
    "count counts weight weights freq frequency occurrences prior prob probability chance "  # noqa: SIM905
    "likelihood".split()
)
_OTHER_HEADINGS = frozenset(
    "# id index no num number rank row day date year puzzle game length len letters".split()  # noqa: SIM905
)
_TOP = 12
"""A header is among this many first lines."""


class Columns:
    """Lines of cells, seen as a header and columns."""

    def __init__(self, lines: list[TableLine]) -> None:
        self.lines = lines
        self.width = width = min(usual_width(lines), 200)
        full = [line for line in lines if len(line.cells) >= width]
        seen = sample(full[1:] or full)
        columns = [[line.cell(n) for line in seen if line.cell(n)] for n in range(width)]
        self.numeric = [n for n, cells in enumerate(columns) if _mostly(map(is_number, cells))]
        self.wordy = [
            n
            for n, cells in enumerate(columns)
            if n not in self.numeric and _mostly(map(_is_wordlike, cells))
        ]
        self.start = self._first_row()
        above = lines[self.start - 1].cells if self.start else []
        self.header = above if len(above) > 1 else []
        self.rows = [line for line in lines[self.start :] if line.cells != self.header]

    def _first_row(self) -> int:
        top = self.lines[:-1][:_TOP]
        for place, line in enumerate(top):
            if self._is_header(line.cells):
                return place + 1
        for place, line in enumerate(self.lines[:_TOP]):
            lone_word = len(line.cells) == 1 and line.cells[0].isalpha() and line.cells[0].islower()
            if lone_word or self._fits(line):
                return place
        return 0

    def _is_header(self, cells: list[str]) -> bool:
        if len(cells) < max(self.width, 2) or any(map(is_number, cells)):
            return False
        named = [bool(heading_words(cell) & WORD_HEADINGS) for cell in cells]
        # In a grid of words, "guess" and "words" are just words.
        if len(self.wordy) == self.width and only_length(cells):
            return all(named)
        return any(named)

    def _fits(self, line: TableLine) -> bool:
        return len(line.cells) > 1 and all(
            is_number(line.cell(n)) or not line.cell(n) for n in self.numeric
        )

    def title(self, column: int) -> str:
        """The name by which a column is picked."""
        return (TableLine(0, self.header).cell(column) or str(column + 1)).lower()

    def named(self, columns: Sequence[int], headings: frozenset[str]) -> list[int]:
        """Those of the columns whose name has one of these words."""
        return [n for n in columns if heading_words(self.title(n)) & headings]

    def picked(self, columns: Sequence[int], picks: Sequence[str]) -> list[int]:
        """The first of the columns that the user named, if any."""
        return [n for pick in picks for n in columns if pick in (self.title(n), str(n + 1))][:1]

    def column(self, column: int) -> list[str]:
        """A sample of a column's cells, from rows that are whole."""
        whole = [line for line in sample(self.rows) if len(line.cells) >= self.width]
        return [cell for line in whole if (cell := line.cell(column))]


def word_columns(table: Columns, entries: Entries) -> list[int]:
    """The one column of words, or several if every word in the table belongs to the list."""
    wordy = table.wordy
    if PICK_ALL in entries.picks or not wordy:
        return wordy
    if picked := table.picked(wordy, entries.picks):
        return picked
    choices = table.named(wordy, WORD_HEADINGS) or wordy
    if len(choices) == 1:
        return choices
    if not table.header:
        first = table.column(wordy[0])
        if len(first) < 2 or only_length(w for n in wordy for w in table.column(n)[1:]):
            return wordy
        if len(first) > 2 and only_length(first):
            entries.remarks.append(f"The words are those of column {wordy[0] + 1}.")
            return wordy[:1]
        ragged = len({len(line.cells) for line in table.rows}) > 1
        if ragged or len(wordy) > 3:
            return wordy
    raise ReadError(
        f"{entries.name} has several columns of words: {_choices(table, choices)}. "
        f"Choose one with {setting('pick')}, or take them all with {setting('pick', PICK_ALL)}.",
        setting="pick",
        choices=[*map(table.title, choices[:8]), PICK_ALL],
    )


def read_column(table: Columns, column: int, entries: Entries) -> None:
    """Take the words of one column, with their weights if the table has them."""
    for line in table.lines[: table.start]:
        if line.cells != table.header or not table.named([column], WORD_HEADINGS):
            entries.leave_out(" ".join(line.cells), TITLE)
    rows = []
    for line in table.rows:
        if _is_wordlike(line.cell(column)):
            rows.append(line)
        else:
            entries.leave_out(line.cell(column) or " ".join(line.cells), NOT_LETTERS)
    entries.texts = [line.cells[column] for line in rows]
    if (weights := _weight_column(table, column, entries)) is None:
        return
    _refuse_split_numbers(table, rows, weights, entries.name)
    rows = _with_numbers(rows, weights, column, entries)
    entries.texts = [line.cells[column] for line in rows]
    entries.weights = read_weights(rows, weights, entries)
    *others, last = entries.weights or [0]
    if len(others) > 1 and entries.texts[-1].lower() == "total" and math.isclose(sum(others), last):
        entries.leave_out(entries.texts.pop(), "as the table's sum")
        entries.weights.pop()


def _with_numbers(
    rows: list[TableLine], weights: int, words: int, entries: Entries
) -> list[TableLine]:
    """The rows without the few whose weight is something like `n/a`."""
    spoilt = {line.number for line in rows if not is_number(line.cell(weights))}
    if 2 * len(spoilt) >= len(rows):
        return rows
    for line in rows:
        if line.number in spoilt:
            entries.leave_out(line.cells[words], "without a number for a weight")
    return [line for line in rows if line.number not in spoilt]


def _weight_column(table: Columns, words: int, entries: Entries) -> int | None:
    if not entries.weighted or PICK_EQUAL in entries.picks:
        return None
    others = [n for n in range(max(table.width, len(table.header))) if n != words]
    choices = table.picked(table.numeric, entries.picks) or [
        n for n in table.named(others, WEIGHT_HEADINGS) if n not in table.wordy
    ]
    if not choices:
        labels = table.named(table.numeric, _OTHER_HEADINGS)
        choices = [n for n in table.numeric if n not in labels and not _numbering(table, n, words)]
        if len(choices) == 1:
            entries.remarks.append(
                f"Column {quote(table.title(choices[0]))} gives the weights; "
                f"{setting('pick', PICK_EQUAL)} ignores it."
            )
        elif table.numeric and not choices:
            entries.remarks.append(
                f"Column {quote(table.title(table.numeric[0]))} was not taken for weights; "
                f"name it with {setting('pick')} if it is."
            )
    if len(choices) > 1:
        raise ReadError(
            f"{entries.name} has several columns of numbers: {_choices(table, choices)}. "
            f"Choose the weights with {setting('pick')}, "
            f"or ignore them with {setting('pick', PICK_EQUAL)}.",
            setting="pick",
            choices=[*map(table.title, choices[:8]), PICK_EQUAL],
        )
    return choices[0] if choices else None


def _numbering(table: Columns, column: int, words: int) -> bool:
    """Whether a column just counts the rows. After the words, 1, 2, 3 may well be weights."""
    cells = [line.cell(column).strip("#.)") for line in table.rows[:50]]
    if not all(cell.isdecimal() and len(cell) < 10 for cell in cells):
        return False
    counting = all(int(b) - int(a) == 1 for a, b in pairwise(cells))
    return counting and len(cells) >= (2 if column < words else 10)


def _refuse_split_numbers(table: Columns, rows: list[TableLine], column: int, name: str) -> None:
    width = len(table.header) or table.width
    for line in rows:
        if len(line.cells) > width and line.cell(column + 1).isdecimal():
            raise ReadError(
                f"{name}, line {line.number} has more cells than the table has columns. If "
                f"{quote(','.join(line.cells[column : column + 2]))} is one number, quote it."
            )


def _choices(table: Columns, columns: Sequence[int]) -> str:
    return ", ".join(
        f"{quote(table.title(n))} (such as {quote(''.join(table.column(n)[:1]))})"
        for n in columns[:8]
    )


def _is_wordlike(cell: str) -> bool:
    return cell.isalpha() or (
        any(map(str.isalpha, cell)) and not any(x.isdigit() or x.isspace() for x in cell)
    )


def _mostly(tests: "map[bool]") -> bool:
    results = list(tests)
    return bool(results) and sum(results) >= len(results) / 2
