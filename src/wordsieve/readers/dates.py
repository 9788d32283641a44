"""Dates, in the ways that people and spreadsheets spell them."""

import datetime
import re
from collections.abc import Sequence
from enum import StrEnum

from wordsieve import clock
from wordsieve.words.past_answers import FIRST_DAY, puzzle_number


class DateOrder(StrEnum):
    """Where the day, the month and the year stand in a date made of numbers."""

    DMY = "dmy"
    MDY = "mdy"
    YMD = "ymd"


_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_DAY = r"\d\d?(?:st|nd|rd|th|\.)?"
_YEAR = r"(?:\d{4}|\d\d)"
_WEEKDAY = r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,? )?"
_TIME = (
    r"(?:(?:T|,? )\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?(?: ?(?:Z|UTC|GMT|[-+]\d\d:?\d\d))?)?"
)
DATE = re.compile(
    rf"(?<![\w#./-]){_WEEKDAY}(?P<date>"
    rf"(?:\d{{4}}|\d\d?)(?P<mark>[-/]|\. ?)\d\d?(?P=mark)(?:\d{{4}}|\d\d?)"
    rf"|{_MONTH}[ /-]{_DAY}(?:,? |[,/-]){_YEAR}"
    rf"|{_DAY}(?: of |[ /-])?{_MONTH},?[ /-]?{_YEAR}"
    rf"|\d{{4}}[ /-]{_MONTH}[ /-]{_DAY}"
    rf"){_TIME}(?![\w/-])",
    re.I | re.A,
)
"""A date within a line. A weekday and a time are passed over."""
MONTH_AND_DAY = re.compile(
    rf"(?<![\w#./-]){_WEEKDAY}"
    rf"(?:{_MONTH}[ -]{_DAY}|{_DAY}(?: of |[ -]){_MONTH}(?! \d\d?\b))(?![\w-])",
    re.I | re.A,
)
"""A date without its year."""

_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)


def parse_date(cell: str, order: DateOrder) -> datetime.date | None:
    """The date in a cell, or None. `order` matters only where the spelling leaves it open."""
    if re.fullmatch(r"[45]\d{4}(\.\d+)?", cell, re.A):
        return _SPREADSHEET_EPOCH + datetime.timedelta(days=int(cell[:5]))
    if re.fullmatch(r"1\d{9}(000)?", cell, re.A):
        return datetime.datetime.fromtimestamp(int(cell[:10]), datetime.UTC).date()
    if compact := re.fullmatch(r"(20\d\d)(\d\d)(\d\d)", cell, re.A):
        cell = "-".join(compact.groups())
    if not (found := DATE.fullmatch(cell)):
        return None
    numbers = re.findall(r"\d+", found["date"])
    if month := re.search(_MONTH, found["date"], re.I):
        numbers.insert(1, str(_MONTHS.index(month[0][:3].lower()) + 1))
        order = DateOrder.DMY
    if len(numbers[0]) == 4:
        order = DateOrder.YMD
    elif order is DateOrder.YMD and len(numbers[2]) == 4:
        return None
    parts = dict(zip(order, map(int, numbers), strict=True))
    year = parts["y"] + 2000 if parts["y"] < 100 else parts["y"]
    try:
        return datetime.date(year, parts["m"], parts["d"])
    except ValueError:
        return None


def puzzle_numbers(cells: Sequence[str], near: Sequence[int]) -> list[int | None]:
    """The puzzle of each date on which a group played, or None.

    Groups play day after day, so 01/02 is read in the order that makes the most dates possible
    and keeps them closest together, and to the puzzles that are known to be `near`.
    """
    tomorrow = clock.today() + datetime.timedelta(days=1)

    def reading(order: DateOrder) -> dict[str, int]:
        days = {cell: parse_date(cell, order) for cell in set(cells)}
        return {
            cell: puzzle_number(day)
            for cell, day in days.items()
            if day and FIRST_DAY <= day <= tomorrow
        }

    def trouble(numbers: dict[str, int]) -> tuple[int, int]:
        every = [*numbers.values(), *near]
        return -len(numbers), max(every, default=0) - min(every, default=0)

    return list(map(min(map(reading, DateOrder), key=trouble).get, cells))


def falls_on(cell: str, day: datetime.date) -> bool:
    """Whether a cell can be read as this day: in any order, or without the year."""
    if MONTH_AND_DAY.fullmatch(cell):
        cell = f"{cell} {day.year}"
    return any(parse_date(cell, order) == day for order in DateOrder)
