"""Past answers in text, as the lines of a table in which each date is one cell."""

import re

from wordsieve.readers.dates import DATE, MONTH_AND_DAY, DateOrder, parse_date
from wordsieve.readers.table import Line, split_lines
from wordsieve.words.history import FIRST_DAY, puzzle_date

# These stand in for the spaces and commas of a date while its line is split into cells.
_HIDE, _SHOW = str.maketrans(" ,", "\x01\x02"), str.maketrans("\x01\x02", " ,")
_MARK = re.compile(
    r"[@*†‡^!?~¹²³]+|(?<=\w)[+#](?![^\s,;])|\[\w{1,2}\]|(?<=[A-Za-z]{5}) ?\([^\d()\n]{1,40}\)"
)
"""A footnote's sign, or a remark in brackets after a word."""


def text_lines(text: str) -> tuple[list[Line], list[Line]]:
    """The lines without their marks, and those that had any as they were."""
    text = text.replace("\u00a0", " ").replace("\u202f", " ")
    marked = [Line(n, [line]) for n, line in enumerate(text.split("\n"), 1) if _MARK.search(line)]
    text = _MARK.sub("", text)
    full = [date for date in DATE.finditer(text) if _has_year(date[0])]
    short = len(MONTH_AND_DAY.findall(text))
    if short > 2 * len(full) and 4 * short >= sum(map(bool, text.split("\n"))):
        text = DATE.sub(lambda date: _hidden(date) if _has_year(date[0]) else date[0], text)
        # The comma of "Nov. 5,1600" parts two cells, though it stands between digits.
        text = MONTH_AND_DAY.sub(lambda date: f"{_hidden(date)} ", text)
    else:
        text = DATE.sub(_hidden, text)
    lines, _ = split_lines(text)
    return [Line(n, [cell.translate(_SHOW) for cell in cells[:50]]) for n, cells in lines], marked


def _hidden(date: re.Match[str]) -> str:
    return date[0].translate(_HIDE)


def _has_year(date: str) -> bool:
    """In "Nov. 5, 1600" and "Jul. 11, 22", the last number is that of the day's puzzle."""
    day = next(filter(None, (parse_date(date, order) for order in DateOrder)), None)
    if day is None or not FIRST_DAY <= day <= puzzle_date(9999):
        return False
    days = [puzzle_date(int(number)) for number in re.findall(r"\d{2,4}", date)]
    return all((other.month, other.day) != (day.month, day.day) for other in days)
