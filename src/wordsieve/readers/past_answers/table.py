"""A table of past answers: which column is which, and the puzzle that each row names."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from wordsieve import clock
from wordsieve.errors import ReadError
from wordsieve.readers.dates import DATE, MONTH_AND_DAY, DateOrder, falls_on, parse_date
from wordsieve.readers.documents import whole_json
from wordsieve.readers.limits import MAX_HISTORY_ROWS, check_limit
from wordsieve.readers.past_answers.documents import json_lines
from wordsieve.readers.past_answers.text import text_lines
from wordsieve.readers.table import TableLine, heading_words, quote, sample
from wordsieve.settings import setting
from wordsieve.words.past_answers import FIRST_DAY, puzzle_date, puzzle_number

WORD = re.compile("[A-Za-z]{5}")
_NUMBER = re.compile(
    r"(?:(?:wordle|puzzle|game|day|no\.?) ?)?#?(\d[,.'’\s]?\d{3}|\d{1,4})(?:[.,]0{1,2}|[.:)])?"
    r"(?P<letter>[a-c])?",
    re.I,
)
_WORD_HEADINGS = {"word", "answer", "solution"}
_DATE_HEADINGS = {"date"}
_NUMBER_HEADINGS = {"#", "number", "no", "num", "puzzle", "game", "wordle", "day", "days"}
_HEADINGS = _WORD_HEADINGS | _DATE_HEADINGS | _NUMBER_HEADINGS
_LAST_NUMBER = 20_000

_Day = tuple[int, str]
"""A puzzle's number, and the letter that tells two answers of one day apart."""


@dataclass
class PastAnswers:
    """What a history file says, and notes on all that was left out."""

    dated: dict[int, str] = field(default_factory=dict)
    undated: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class _Fault(str):
    """What is wrong with one row."""


class Table:
    """The lines of a history file, and which column is which."""

    def __init__(self, text: str, name: str) -> None:
        self.name = name
        document = whole_json(text, name)
        self.is_json = document is not None
        lines, self._marked = (json_lines(document), []) if self.is_json else text_lines(text)
        check_limit(len(lines), MAX_HISTORY_ROWS + 1, "lines", name)
        start = _first_row(lines)
        self.header = lines[start - 1].cells if start else []
        self._lines = [line for line in lines if line.cells != self.header]
        self.body = [line for line in lines[start:] if line.cells != self.header]
        self.date = self._column("dates", _DATE_HEADINGS, _is_date)
        self.number = self._column("numbers", _NUMBER_HEADINGS, _NUMBER.fullmatch)
        # Beside a date, a column such as "id" or "rank" is not the puzzle's number.
        if self.header and self.date is not None and not self._named(self.number, _NUMBER_HEADINGS):
            self.number = None
        keyed = self.date is not None or self.number is not None
        self.word = (
            self._column("words", _WORD_HEADINGS, WORD.fullmatch) if keyed or start else None
        )

    @property
    def is_table(self) -> bool:
        """Whether it has words and their days. In a sorted list, the numbers only count lines."""
        if self.word is None:
            return False
        if self.date is not None:
            dates = [cell for line in self.body if (cell := line.cell(self.date))]
            return self.number is not None or not all(map(MONTH_AND_DAY.fullmatch, dates))
        if self.number is None:
            return False
        rows = [line for line in self.body if self._is_row(line)]
        words = [line.cell(self.word).lower() for line in rows]
        numbers = [re.sub(r"\D", "", line.cell(self.number)).zfill(9) for line in rows]
        # Numbers that mostly repeat may say how often each word came, but they name no puzzles.
        mostly_repeated = len(rows) > 2 and len(set(numbers)) <= len(rows) / 2
        numbered_a_to_z = len(rows) >= 10 and words == sorted(words) and numbers == sorted(numbers)
        return not (mostly_repeated or numbered_a_to_z)

    def _column(self, what: str, headings: set[str], test: Callable[[str], object]) -> int | None:
        seen = sample(self.body)
        fitting = []
        for column in range(max((len(line.cells) for line in seen), default=0)):
            cells = [cell for line in seen if (cell := line.cell(column))]
            fits = sum(bool(test(cell)) for cell in cells)
            mostly_fits = fits > 0 and fits >= len(cells) / 2
            nearly_empty = len(cells) < len(seen) / 4
            if mostly_fits and not nearly_empty:
                fitting.append(column)
        choices = [column for column in fitting if self._named(column, headings)] or fitting
        if len(choices) > 1 and (what != "numbers" or self.date is None):
            raise ReadError(
                f"{self.name} has {what} in columns {choices[0] + 1} and {choices[1] + 1}. "
                "Add a first line that names just one of each as date, number and word."
            )
        return choices[0] if len(choices) == 1 else None

    def _named(self, column: int | None, headings: set[str]) -> bool:
        words = set() if column is None else heading_words(TableLine(0, self.header).cell(column))
        return bool(words & headings) and "id" not in words

    def _is_row(self, line: TableLine) -> bool:
        """Whether a line is meant as a puzzle, and not as a title, a sum or a day to come."""
        keys = [line.cell(column) for column in (self.date, self.number) if column is not None]
        return bool(WORD.fullmatch(line.cell(self.word or 0)) and re.search(r"\d", "".join(keys)))

    def read(self, order: DateOrder | None, past: PastAnswers) -> None:
        """Add the rows that make sense, and note the others. If most do not, raise."""
        rows = [line for line in self.body if self._is_row(line)]
        faults, places = [], {}
        for line, found in zip(rows, self._days(rows, order), strict=True):
            word = line.cell(self.word or 0).lower()
            if isinstance(found, _Fault):
                faults.append(f"line {line.number}: {found}")
                continue
            number, letter = found
            if (earlier := past.dated.setdefault(number, word)) == word:
                places[number] = letter
            elif letter == places.get(number, ""):
                faults.append(f"line {line.number}: #{number} is '{word}' but '{earlier}' above")
            else:  # On a day with two answers, as 324a and 324b, the later replaced the other.
                if letter > places.get(number, ""):
                    past.dated[number], word, places[number] = word, earlier, letter
                past.undated.append(word)
                past.notes.append(f"{self.name}: #{number} has two answers; '{word}' is undated.")
        if 2 * len(faults) > len(rows):
            raise ReadError(f"{self.name}, {faults[0]}. Most of its lines are wrong in some way.")
        past.notes += [f"{self.name}: Left out {fault}." for fault in faults[:5]]
        if len(faults) > 5:
            past.notes.append(f"{self.name}: Left out {len(faults) - 5:,} more with such faults.")
        skipped = [line for line in self._lines if not self._is_row(line)]
        self._note("Left out {} of the lines, for want of an answer or its day", skipped, past)
        self._note("Passed over a mark on {} of the lines", self._marked, past)

    def _note(self, what: str, lines: Sequence[TableLine], past: PastAnswers) -> None:
        if lines:
            past.notes.append(
                f"{self.name}: {what.format(f'{len(lines):,}')}, such as line {lines[0].number}: "
                f"{quote(' '.join(lines[0].cells))}."
            )

    def _days(self, rows: Sequence[TableLine], order: DateOrder | None) -> list[_Day | _Fault]:
        """Each row's puzzle. The whole file says which of 01/02 is the month."""
        orders = [order] if order else list(DateOrder)
        readings = {each: [self._day(line, each) for line in rows] for each in orders}
        today = puzzle_number(clock.today())

        def trouble(each: DateOrder) -> tuple[int, bool]:
            days = [day[0] for day in readings[each] if not isinstance(day, _Fault)]
            # A reading that puts puzzles in the future yields to one that does not.
            return -len(days), max(days, default=0) > today

        best, *others = sorted(orders, key=trouble)
        for other in others:
            tied = trouble(other) == trouble(best)
            for line, a, b in zip(rows, readings[best], readings[other], strict=True):
                if isinstance(b, _Fault) or a == b:
                    continue
                if isinstance(a, _Fault) and b[0] <= today and other is not DateOrder.YMD:
                    problem = f"is not in the order of the other dates, {best}"
                elif tied and not isinstance(a, _Fault):
                    problem = f"could be {puzzle_date(a[0])} or {puzzle_date(b[0])}"
                else:
                    continue
                raise ReadError(
                    f"{self.name}, line {line.number}: {quote(line.cell(self.date or 0))} "
                    f"{problem}. Say which with {setting('date_order', best.value)} or "
                    f"{setting('date_order', other.value)}.",
                    setting="date_order",
                    choices=[best, other],
                )
        return readings[best]

    def _day(self, line: TableLine, order: DateOrder) -> _Day | _Fault:
        # A cell with no digit, such as "n/a", leaves it to the other.
        cells = (line.cell(n) if n is not None else "" for n in (self.date, self.number))
        date, written = (cell if re.search(r"\d", cell) else "" for cell in cells)
        day = parse_date(date, order)
        if found := _NUMBER.fullmatch(written):
            number = int(re.sub(r"\D", "", found[1]))
            if not date or day == puzzle_date(number) or falls_on(date, puzzle_date(number)):
                return number, (found["letter"] or "").lower()
            if day and day >= FIRST_DAY:
                return _Fault(f"the puzzle of {day} is #{puzzle_number(day)}, not #{number}")
            return _Fault(f"#{number} was on {puzzle_date(number)}, not {quote(date)}")
        if written:
            return _Fault(f"{quote(written)} is not a puzzle number")
        if day is None:
            return _Fault(f"{quote(date)} is not a date like the others, or 2024-03-09")
        if not 0 <= puzzle_number(day) <= _LAST_NUMBER:
            return _Fault(f"there was no puzzle on {day}; the first was on {FIRST_DAY}")
        return puzzle_number(day), ""


def _is_date(cell: str) -> bool:
    return bool(
        DATE.fullmatch(cell) or MONTH_AND_DAY.fullmatch(cell) or parse_date(cell, DateOrder.YMD)
    )


def _first_row(lines: Sequence[TableLine]) -> int:
    """The place of the line below the header, or 0. The keys of JSON records are line 0."""
    for place, line in enumerate(lines[:12]):
        if line.number == 0 or _is_header(line.cells):
            return place + 1
    return 0


def _is_header(cells: list[str]) -> bool:
    if len(cells) < 2 or any(map(str.isdigit, "".join(cells))):
        return False
    named = sum(bool(heading_words(cell) & _HEADINGS) for cell in cells)
    return named >= (1 if len(cells) == 2 else 2)
