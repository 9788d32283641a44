"""Past NYT answers: which are known, and how many are missing."""

from collections.abc import Callable

from wordsieve import clock
from wordsieve.errors import StoreError
from wordsieve.settings import setting
from wordsieve.store.past_answers import stored_answers, stored_undated
from wordsieve.words.past_answers import PastAnswers, puzzle_date, puzzle_number

_OLD_AFTER_DAYS = 14


def load_past_answers(notify: Callable[[str], object] = lambda problem: None) -> PastAnswers:
    """The shipped past answers and the stored ones. If the store fails, `notify` hears why."""
    try:
        return known_past_answers()
    except StoreError as error:
        notify(str(error))
        return PastAnswers.with_shipped({})


def past_answers_note(history: PastAnswers, number: int | None = None) -> str:
    """One line on the past answers that weigh on a puzzle, today's by default."""
    number = today() if number is None else number
    known = history.before(number)
    count, through = len(known.numbers), known.through
    if through is None:
        line = "Past answers: no earlier one is known for this day."
    else:
        line = f"Past answers: {count:,} of NYT's, through #{through} ({puzzle_date(through)})."
    if loose := len(known.loose.keys() - {*known.undated, *known.dated.values()}):
        line += f" {loose:,} more have no date."
    missing = min(number, today()) - count
    # Days that are lacking before the latest one would otherwise pass for known.
    if days_missing(history, number) or (through is not None and count <= through):
        days = "1 day is" if missing == 1 else f"{missing:,} days are"
        line += f" {days} missing; use {setting('history update')}."
    return line


def days_missing(history: PastAnswers, number: int | None = None) -> int:
    """How many days before a puzzle, today's by default, have no answer. A few count as none."""
    number = today() if number is None else number
    missing = min(number, today()) - len(history.before(number).numbers)
    return missing if missing >= _OLD_AFTER_DAYS else 0


def known_past_answers() -> PastAnswers:
    """The shipped past answers and the stored ones."""
    return PastAnswers.with_shipped(stored_answers(), stored_undated())


def today() -> int:
    """The number of today's puzzle."""
    return puzzle_number(clock.today())
