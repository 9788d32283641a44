"""Past NYT answers: which are known, and the two ways to add more."""

import datetime
import threading
from collections.abc import Callable
from dataclasses import dataclass

from wordsieve.engine.results import OnProgress, Progress
from wordsieve.errors import ReadError, StoreError
from wordsieve.readers.dates import DateOrder
from wordsieve.readers.history import read_history
from wordsieve.settings import setting
from wordsieve.store.history import delete_answers, store_answers, stored_answers, stored_undated
from wordsieve.words.history import History, puzzle_date, puzzle_number

_OLD_AFTER_DAYS = 14
_SECOND_ANSWERS = 10
"""A few days had two answers."""


@dataclass(frozen=True)
class HistoryChange:
    """What an import or an update did."""

    added: int
    history: History
    notes: tuple[str, ...] = ()


def load_history(notify: Callable[[str], object] = lambda problem: None) -> History:
    """The shipped past answers and the stored ones. If the store fails, `notify` hears why."""
    try:
        return _stored()
    except StoreError as error:
        notify(str(error))
        return History.with_shipped({})


def history_note(history: History, number: int | None = None) -> str:
    """One line on the history that weighs on a puzzle, today's by default."""
    number = _today() if number is None else number
    known = history.before(number)
    count, through = len(known.numbers), known.through
    if through is None:
        line = "History: no earlier NYT answer is known for this day."
    else:
        line = f"History: {count:,} past NYT answers, through #{through} ({puzzle_date(through)})."
    if loose := len(known.loose.keys() - {*known.undated, *known.dated.values()}):
        line += f" {loose:,} more have no date."
    missing = min(number, _today()) - count
    # Days that are lacking before the latest one would otherwise pass for known.
    if days_missing(history, number) or (through is not None and count <= through):
        days = "1 day is" if missing == 1 else f"{missing:,} days are"
        line += f" {days} missing; use {setting('history update')}."
    return line


def days_missing(history: History, number: int | None = None) -> int:
    """How many days before a puzzle, today's by default, have no answer. A few count as none."""
    number = _today() if number is None else number
    missing = min(number, _today()) - len(history.before(number).numbers)
    return missing if missing >= _OLD_AFTER_DAYS else 0


def import_history(
    data: bytes, name: str = "The file", *, date_order: DateOrder | None = None
) -> HistoryChange:
    """Store the past answers in a file. The notes tell of each line that was left out."""
    past = read_history(data, name, date_order)
    answers, notes = past.dated, past.notes
    if len(past.undated) > _today() + _SECOND_ANSWERS:
        raise ReadError(
            f"{name} has {len(past.undated):,} words, but there have been only {_today():,} "
            "puzzles. Is it a list of all possible answers?"
        )
    if future := [number for number in answers if number > _today()]:
        answers = {number: word for number, word in answers.items() if number <= _today()}
        when = f"after today, from #{min(future)} ({puzzle_date(min(future))})"
        if not answers:
            raise ReadError(f"{name} has only puzzles {when}. Check its dates or numbers.")
        notes.append(f"{name}: Left out {len(future):,} {when}.")
    before = _stored()
    shipped = set(before.undated)
    if strange := [n for n, w in answers.items() if n < len(shipped) and w not in shipped]:
        notes.append(
            f"{name}: {len(strange):,} of the words are not among the shipped past answers, such "
            f"as '{answers[strange[0]]}' for #{strange[0]}. Check that these are NYT's, and "
            f"not the outdated schedule of 2021; {setting('history clear')} takes them back."
        )
    if (answers.get(1), answers.get(2)) == ("cigar", "rebut"):
        raise ReadError(
            f"{name} starts at 1, but 'cigar' was puzzle 0. Give dates, or renumber it."
        )
    if changed := [n for n, word in answers.items() if before.dated.get(n, word) != word]:
        notes.append(
            f"{name}: Replaced {len(changed):,} of the stored answers, such as #{changed[0]}: "
            f"'{before.dated[changed[0]]}' is now '{answers[changed[0]]}'."
        )
    store_answers(answers, "import", [(word, _today() - 1) for word in past.undated])
    added = len(answers.keys() - before.dated.keys()) + len({*past.undated} - before.loose.keys())
    return HistoryChange(added, load_history(), tuple(notes))


def clear_history(*, fetched: bool = False) -> int:
    """Take back the imported answers, and with `fetched` those from NYT. Returns their count."""
    return delete_answers(fetched=fetched)


def update_history(
    on_progress: OnProgress | None = None,
    cancel: threading.Event | None = None,
    *,
    undated: bool = False,
) -> HistoryChange:
    """Fetch the missing days before today, keeping each as it comes.

    With `undated`, the days of the shipped answers are fetched too, which gives them dates.
    """
    from wordsieve.catalog.nyt_client import NytClient

    before = _stored()
    known = before.dated.keys() if undated else before.numbers
    missing = [number for number in range(_today()) if number not in known]
    if not missing:
        return HistoryChange(0, before)
    store_answers({}, "nyt")  # Learn that the store is unwritable before asking for anything.
    added, absent = 0, []
    with NytClient(cancel) as client:
        for done, (number, word) in enumerate(client.answers(missing, _today() - 1), 1):
            if word is None:
                absent.append(number)
            else:
                store_answers({number: word}, "nyt")
                added += 1
            if on_progress:
                on_progress(Progress("Fetching past answers", done, len(missing)))
    days = ", ".join(str(puzzle_date(number)) for number in absent[:5])
    more = f" and {len(absent) - 5:,} more days" * (len(absent) > 5)
    notes = (f"The server had no puzzle for {days}{more}.",) if absent else ()
    return HistoryChange(added, load_history(), notes)


def _stored() -> History:
    return History.with_shipped(stored_answers(), stored_undated())


def _today() -> int:
    return puzzle_number(datetime.date.today())
