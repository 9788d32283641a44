"""Past NYT answers: which are known, and how many are missing."""

import datetime
from collections.abc import Callable

from wordsieve.errors import StoreError
from wordsieve.settings import setting
from wordsieve.store.history import stored_answers, stored_undated
from wordsieve.words.history import History, puzzle_date, puzzle_number

_OLD_AFTER_DAYS = 14


def load_history(notify: Callable[[str], object] = lambda problem: None) -> History:
    """The shipped past answers and the stored ones. If the store fails, `notify` hears why."""
    try:
        return known_history()
    except StoreError as error:
        notify(str(error))
        return History.with_shipped({})


def history_note(history: History, number: int | None = None) -> str:
    """One line on the history that weighs on a puzzle, today's by default."""
    number = today() if number is None else number
    known = history.before(number)
    count, through = len(known.numbers), known.through
    if through is None:
        line = "History: no earlier NYT answer is known for this day."
    else:
        line = f"History: {count:,} past NYT answers, through #{through} ({puzzle_date(through)})."
    if loose := len(known.loose.keys() - {*known.undated, *known.dated.values()}):
        line += f" {loose:,} more have no date."
    missing = min(number, today()) - count
    # Days that are lacking before the latest one would otherwise pass for known.
    if days_missing(history, number) or (through is not None and count <= through):
        days = "1 day is" if missing == 1 else f"{missing:,} days are"
        line += f" {days} missing; use {setting('history update')}."
    return line


def days_missing(history: History, number: int | None = None) -> int:
    """How many days before a puzzle, today's by default, have no answer. A few count as none."""
    number = today() if number is None else number
    missing = min(number, today()) - len(history.before(number).numbers)
    return missing if missing >= _OLD_AFTER_DAYS else 0


def known_history() -> History:
    """The shipped past answers and the stored ones."""
    return History.with_shipped(stored_answers(), stored_undated())


def today() -> int:
    """The number of today's puzzle."""
    return puzzle_number(datetime.date.today())
