"""NYT's past answers: which are known, and adding more from a file or from NYT."""

import datetime
import os
from collections.abc import Set
from dataclasses import dataclass
from pathlib import Path

from wordsieve.engine.results import OnProgress, Progress
from wordsieve.errors import ReadError, StoreError
from wordsieve.library.past_answers import (
    known_past_answers,
    load_past_answers,
    past_answers_note,
    today,
)
from wordsieve.readers.dates import DateOrder
from wordsieve.readers.past_answers import read_past_answers
from wordsieve.readers.uploads import Upload
from wordsieve.settings import setting
from wordsieve.store.database import store_path
from wordsieve.store.past_answers import delete_answers, store_answers
from wordsieve.wording import count, some
from wordsieve.words.past_answers import PastAnswers, puzzle_date

__all__ = ["DateOrder"]

_FETCHING = "Fetching past answers"
_SECOND_ANSWERS = 10
"""A few days had two answers."""


@dataclass(frozen=True)
class KnownAnswers:
    """How many past answers are known, and the latest puzzle among them."""

    count: int
    dated: int
    undated: int
    """Imported without their days."""
    missing: int
    """Days before today whose answers are not known."""
    through: int
    date: datetime.date
    summary: str
    """A sentence on how many answers are known, and how many days are missing."""
    auto: bool | None
    """Whether the player wants the missing days fetched unasked; null if they have not said."""
    notes: tuple[str, ...]
    """Why only the shipped answers count, if the store cannot be read."""


def show_past_answers() -> KnownAnswers:
    """Which of NYT's past answers are known."""
    notes: list[str] = []
    past = load_past_answers(notes.append)
    through = past.through or 0
    missing = len(set(range(today())) - past.numbers)
    counts = len(past.numbers), len(past.dated), len(past.loose), missing
    return KnownAnswers(
        *counts, through, puzzle_date(through), past_answers_note(past), _auto(), (*notes,)
    )


@dataclass(frozen=True)
class Added:
    """How many answers of an import or an update were not known before."""

    added: int
    notes: tuple[str, ...]


def import_file(*, file: Upload, date_order: DateOrder | None = None) -> Added:
    """Keep the past answers in a file. The notes tell of each line that was left out."""
    name = file.name
    past = read_past_answers(file.data, name, date_order)
    answers, notes = past.dated, past.notes
    if len(past.undated) > today() + _SECOND_ANSWERS:
        raise ReadError(
            f"{name} has {len(past.undated):,} words, but there have been only {today():,} "
            "puzzles. Is it a list of all possible answers?"
        )
    if future := [number for number in answers if number > today()]:
        answers = {number: word for number, word in answers.items() if number <= today()}
        when = f"after today, from #{min(future)} ({puzzle_date(min(future))})"
        if not answers:
            raise ReadError(f"{name} has only puzzles {when}. Check its dates or numbers.")
        notes.append(f"{name}: Left out {len(future):,} {when}.")
    before = known_past_answers()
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
    store_answers(answers, "import", [(word, today() - 1) for word in past.undated])
    known_words = {*shipped, *before.dated.values(), *before.loose, *answers.values()}
    added = len(answers.keys() - before.numbers) + len({*past.undated} - known_words)
    return Added(added, (*notes, *_newly_dated(answers.keys(), before)))


def _newly_dated(numbers: Set[int], before: PastAnswers) -> list[str]:
    """A note on the shipped answers among these puzzles, which were known but for their days."""
    if dated := len((numbers & before.numbers) - before.dated.keys()):
        return [f"Gave a date to {count(dated, 'answer')} that wordsieve already knew."]
    return []


def update(on_progress: OnProgress | None = None, *, undated: bool = False) -> Added:
    """Fetch the missing days before today from NYT, keeping each as it comes.

    With `undated`, the days of the shipped answers are fetched too, which gives them dates.
    """
    from wordsieve.library.nyt_client import NytClient

    before = known_past_answers()
    known = before.dated.keys() if undated else before.numbers
    missing = [number for number in range(today()) if number not in known]
    if not missing:
        return Added(0, ())
    store_answers({}, "nyt")  # Learn that the store is unwritable before asking for anything.
    report = on_progress or (lambda progress: None)
    report(Progress(_FETCHING, 0, len(missing)))
    fetched, absent = set(), []
    with NytClient() as client:
        for done, (number, word) in enumerate(client.answers(missing, today() - 1), 1):
            if word is None:
                absent.append(str(puzzle_date(number)))
            else:
                store_answers({number: word}, "nyt")
                fetched.add(number)
            report(Progress(_FETCHING, done, len(missing)))
    notes = [f"The server had no puzzle for {some(absent, 5)}."] if absent else []
    return Added(len(fetched - before.numbers), (*notes, *_newly_dated(fetched, before)))


def set_auto(*, auto: bool) -> None:
    """Remember whether the assistant and the served page may fetch the missing days."""
    try:
        _reply_file(auto).parent.mkdir(parents=True, exist_ok=True)
        _reply_file(auto).touch()
        _reply_file(not auto).unlink(missing_ok=True)
    except OSError as error:
        raise StoreError(f"Your choice cannot be kept: {error.strerror}.") from None


def _auto() -> bool | None:
    return next((reply for reply in (False, True) if os.path.exists(_reply_file(reply))), None)  # noqa: PTH110 (never raises)


def _reply_file(auto: bool) -> Path:
    return store_path().with_name("update-accepted" if auto else "update-declined")


@dataclass(frozen=True)
class Cleared:
    """How many answers were forgotten."""

    removed: int


def clear(*, fetched: bool = False) -> Cleared:
    """Take back the imported answers, and with `fetched` all stored ones. The shipped ones stay."""
    return Cleared(delete_answers(fetched=fetched))
