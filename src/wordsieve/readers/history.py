"""A file of past NYT answers: a word on each line, with its date, its number or both."""

import datetime
import re
from collections.abc import Callable, Sequence

from wordsieve.errors import ReadError
from wordsieve.readers.dates import DATE, DateOrder, parse_date
from wordsieve.readers.files import decode
from wordsieve.readers.limits import MAX_HISTORY_ROWS, check_limit
from wordsieve.readers.table import Line, heading_words, quote, sample, split_lines
from wordsieve.words.history import FIRST_DAY, puzzle_date, puzzle_number

_WORD = re.compile("[A-Za-z]{5}")
_NUMBER = re.compile(
    r"(?:(?:wordle|puzzle|game|day|no\.?) ?)?#?(\d[,.'’\s]?\d{3}|\d{1,4})(?:[.,]0{1,2}|[.:)])?",
    re.I,
)
_WORD_HEADINGS = {"word", "answer", "solution"}
_DATE_HEADINGS = {"date"}
_NUMBER_HEADINGS = {"#", "number", "no", "num", "puzzle", "game", "wordle", "day", "days"}
_HEADINGS = _WORD_HEADINGS | _DATE_HEADINGS | _NUMBER_HEADINGS
_LAST_NUMBER = 20_000
# These stand in for the spaces and commas of a date while its line is split into cells.
_HIDE, _SHOW = str.maketrans(" ,", "\x01\x02"), str.maketrans("\x01\x02", " ,")


def read_history(
    data: bytes, name: str, order: DateOrder | None = None
) -> tuple[dict[int, str], list[str]]:
    """Each puzzle's answer by number, and notes on what was left out."""
    text = decode(data, name).replace("\u00a0", " ").replace("\u202f", " ")
    check_limit(text.count("\n"), MAX_HISTORY_ROWS, "lines", name)
    hidden, _ = split_lines(DATE.sub(lambda date: date[0].translate(_HIDE), text))
    lines = [Line(n, [cell.translate(_SHOW) for cell in cells[:50]]) for n, cells in hidden]
    sheet = _Sheet(lines, name)
    rows = [line for line in sheet.body if sheet.is_row(line)]
    answers: dict[int, str] = {}
    for line, number in zip(rows, sheet.numbers(rows, order), strict=True):
        word = line.cell(sheet.word).lower()
        if not _WORD.fullmatch(word):
            raise sheet.fault(line, f"{quote(word)} is not a word of five letters")
        if answers.setdefault(number, word) != word:
            raise sheet.fault(line, f"#{number} is '{word}' here but '{answers[number]}' above")
    if not answers:
        raise sheet.no_table()
    notes = []
    if skipped := [line for line in lines if line.cells != sheet.header and not sheet.is_row(line)]:
        notes.append(
            f"{name}: Left out {len(skipped):,} of the lines, for want of an answer or its day, "
            f"such as line {skipped[0].number}: {quote(' '.join(skipped[0].cells))}."
        )
    return answers, notes


class _Sheet:
    """The lines of a history file, and which column is which."""

    def __init__(self, lines: list[Line], name: str) -> None:
        self.name = name
        start = next((at + 1 for at, line in enumerate(lines[:12]) if _is_header(line.cells)), 0)
        self.header = lines[start - 1].cells if start else []
        self.body = [line for line in lines[start:] if line.cells != self.header]
        word = self._column("words", _WORD_HEADINGS, _WORD.fullmatch)
        self.date = self._column("dates", _DATE_HEADINGS, _is_date)
        self.number = self._column("numbers", _NUMBER_HEADINGS, _NUMBER.fullmatch)
        # Beside a date, a column such as "id" or "rank" is not the puzzle's number.
        if self.header and self.date is not None and not self._named(self.number, _NUMBER_HEADINGS):
            self.number = None
        if word is None or (self.date is None and self.number is None):
            raise self.no_table()
        self.word = word

    def _column(self, what: str, headings: set[str], test: Callable[[str], object]) -> int | None:
        seen = sample(self.body)
        fitting = []
        for column in range(max((len(line.cells) for line in seen), default=0)):
            cells = [cell for line in seen if (cell := line.cell(column))]
            fits = sum(bool(test(cell)) for cell in cells)
            if fits and 2 * fits >= len(cells) and 4 * len(cells) >= len(seen):
                fitting.append(column)
        choices = [column for column in fitting if self._named(column, headings)] or fitting
        if len(choices) > 1 and (what != "numbers" or self.date is None):
            raise ReadError(
                f"{self.name} has {what} in columns {choices[0] + 1} and {choices[1] + 1}. "
                "Add a first line that names just one of each as date, number and word."
            )
        return choices[0] if len(choices) == 1 else None

    def _named(self, column: int | None, headings: set[str]) -> bool:
        words = set() if column is None else heading_words(Line(0, self.header).cell(column))
        return bool(words & headings) and "id" not in words

    def is_row(self, line: Line) -> bool:
        """Whether a line is meant as a puzzle, and not as a title, a sum or a day to come."""
        keys = [line.cell(column) for column in (self.date, self.number) if column is not None]
        word = line.cell(self.word)
        if _WORD.fullmatch(word):
            return any(x.isdigit() for key in keys for x in key)
        return any(map(str.isalpha, word)) and any(
            _is_date(key) or _NUMBER.fullmatch(key) for key in keys
        )

    def numbers(self, rows: Sequence[Line], order: DateOrder | None) -> list[int]:
        """Each row's puzzle number. The whole file says which of 01/02 is the month."""
        readings, faults = {}, []
        for each in [order] if order else DateOrder:
            numbers: list[int] = []
            try:
                for line in rows:
                    numbers.append(self._number(line, each))
                readings[each] = numbers
            except ReadError as fault:
                faults.append((len(numbers), fault))
        if not readings:
            raise max(faults, key=lambda fault: fault[0])[1]
        # A reading that puts puzzles in the future yields to one that does not.
        today = puzzle_number(datetime.date.today())
        past = {k: v for k, v in readings.items() if max(v, default=0) <= today} or readings
        (first, numbers), *others = past.items()
        for second, rival in others:
            for line, a, b in zip(rows, numbers, rival, strict=True):
                if a != b:
                    raise ReadError(
                        f"{self.name}, line {line.number}: {quote(line.cell(self.date or 0))} "
                        f"could be {puzzle_date(a)} or {puzzle_date(b)}. Say which with "
                        f"--date-order {first} or --date-order {second}."
                    )
        return numbers

    def _number(self, line: Line, order: DateOrder) -> int:
        date, written = (line.cell(n) if n is not None else "" for n in (self.date, self.number))
        number = None
        if written:
            if not (found := _NUMBER.fullmatch(written)):
                raise self.fault(line, f"{quote(written)} is not a puzzle number")
            number = int(re.sub(r"\D", "", found[1]))
        if not date and number is not None:
            return number
        if (day := parse_date(date, order)) is None:
            raise self.fault(line, f"{quote(date)} is not a date like the others, or 2024-03-09")
        if not 0 <= (by_date := puzzle_number(day)) <= _LAST_NUMBER:
            raise self.fault(line, f"there was no puzzle on {day}; the first was on {FIRST_DAY}")
        if number not in (None, by_date):
            raise self.fault(line, f"the puzzle of {day} is #{by_date}, not #{number}")
        return by_date

    def fault(self, line: Line, problem: str) -> ReadError:
        """The error for one bad line."""
        return ReadError(f"{self.name}, line {line.number}: {problem}. Mend or remove that line.")

    def no_table(self) -> ReadError:
        """The error for a file of some other kind."""
        return ReadError(
            f"{self.name} has no past answers that can be read. Each line needs a date or a "
            "puzzle number, and a word of five letters, like 2021-06-19,0,cigar."
        )


def _is_date(cell: str) -> bool:
    return bool(DATE.fullmatch(cell) or parse_date(cell, DateOrder.YMD))


def _is_header(cells: list[str]) -> bool:
    named = sum(bool(heading_words(cell) & _HEADINGS) for cell in cells)
    return named >= min(2, len(cells) - 1) > 0 and not any(map(str.isdigit, "".join(cells)))
