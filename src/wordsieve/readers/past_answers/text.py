"""Past answers in text, as the lines of a table in which each date is one cell."""

import datetime
import re

from wordsieve.readers.dates import DATE, MONTH_AND_DAY, DateOrder, parse_date
from wordsieve.readers.table import TableLine, sample, split_lines
from wordsieve.words.past_answers import FIRST_DAY, puzzle_date

# These stand in for the spaces and commas of a date while its line is split into cells.
_HIDE, _SHOW = str.maketrans(" ,", "\x01\x02"), str.maketrans("\x01\x02", " ,")
_MARK = re.compile(
    r"[@*†‡^!?~¹²³]+|(?<=\w)[+#](?![^\s,;])|\[\w{1,2}\]|(?<=[A-Za-z]{5}) ?\([^\d()\n]{1,40}\)"
)
"""A footnote's sign, or a remark in brackets after a word."""
_SHEET_ERROR = re.compile(r"#(?:DIV/0!|N/A|[A-Z]{3,6}[!?])|Err:\d{3}")
"""What a spreadsheet writes where a formula failed."""
_BEFORE_ANSWER = re.compile(r" ?: (?=[A-Za-z]{5}$)")


def without_marks(text: str) -> str:
    """The text without the signs of footnotes."""
    return _MARK.sub("", text)


def text_lines(text: str) -> tuple[list[TableLine], list[TableLine]]:
    """The lines without their marks, and those that had any as they were."""
    text = text.replace("\u00a0", " ").replace("\u202f", " ")
    text = _SHEET_ERROR.sub("n/a", text)
    marked = [
        TableLine(n, [line]) for n, line in enumerate(text.split("\n"), 1) if _MARK.search(line)
    ]
    text = without_marks(text)
    years = [_has_year(date) for date in sample([date[0] for date in DATE.finditer(text)])]
    with_years = 4 * sum(years) > len(years)

    def whole(date: re.Match[str]) -> str:
        # Among dates with years, "Jan. 1, 2022" has one, though puzzle 2022 is on a 1 January.
        keep = _has_year(date[0]) or (with_years and _day(date[0]))
        return _hidden(date) if keep or not MONTH_AND_DAY.search(date[0]) else date[0]

    text = DATE.sub(whole, text)
    # In a file without dates, MARCH is an answer.
    filled_lines = len(re.findall(".+", text))
    if with_years or len(MONTH_AND_DAY.findall(text)) >= filled_lines / 4:
        # The comma of "Nov. 5,1600" parts two cells, though it stands between digits.
        text = MONTH_AND_DAY.sub(lambda date: _without_year(date, with_years), text)
    return [TableLine(n, _cells(cells[:50])) for n, cells in split_lines(text)[0]], marked


def _without_year(date: re.Match[str], among_full_dates: bool) -> str:
    is_answer = among_full_dates and "march" in date[0].lower()
    return date[0] if is_answer else f"{_hidden(date)} "


def _cells(cells: list[str]) -> list[str]:
    return [part.translate(_SHOW) for cell in cells for part in _BEFORE_ANSWER.split(cell)]


def _hidden(date: re.Match[str]) -> str:
    return date[0].translate(_HIDE)


def _day(date: str) -> datetime.date | None:
    """A reading of the date on which there can be a puzzle."""
    days = filter(None, (parse_date(date, order) for order in DateOrder))
    return next((day for day in days if FIRST_DAY <= day <= puzzle_date(9999)), None)


def _has_year(date: str) -> bool:
    """In "Nov. 5, 1600" and "Jul. 11, 22", the last number is that of the day's puzzle."""
    if (day := _day(date)) is None:
        return False
    days = [puzzle_date(int(number)) for number in re.findall(r"\d{2,4}", date)]
    return all((other.month, other.day) != (day.month, day.day) for other in days)
