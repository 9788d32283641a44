"""Settings: word lists, the player's own among them, and NYT's past answers."""

import datetime
import unicodedata
from functools import lru_cache
from http import HTTPStatus
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request
from pydantic import Base64Bytes, BaseModel

from wordsieve import catalog
from wordsieve.catalog import HistoryChange, ListInfo
from wordsieve.rules.game import guess_limit
from wordsieve.rules.modes import Mode
from wordsieve.web import lanes
from wordsieve.web.jobs import Jobs, JobStatus
from wordsieve.web.requests import Fields, Length, Text
from wordsieve.words.alphabet import LANGUAGES, Alphabet
from wordsieve.words.history import puzzle_date
from wordsieve.words.shipped import DEFAULT_LIST

router = APIRouter(tags=["Settings"])

# The alphabets that have capitals or accents to fold all lie below this code point.
_FOLDED_BELOW = 0x2000


class Lists(BaseModel, use_attribute_docstrings=True):
    """Every list, and the languages that an added one may name."""

    lists: list[ListInfo]
    languages: dict[str, str]
    notes: list[str]
    """Why the added lists are missing, if the store cannot be read."""


@router.get("/lists")
def show_lists() -> Lists:
    """The shipped lists, then the added ones."""
    notes: list[str] = []
    lists = catalog.list_infos(notes.append)
    return Lists(lists=lists, languages=LANGUAGES, notes=notes)


class Upload(Fields):
    """A file's bytes, in any form that `wordsieve lists add` reads."""

    base64: Base64Bytes
    name: Text = "The file"
    """What messages call it. Nothing is opened by this name."""


class NewList(Fields):
    """A list to keep."""

    name: Text
    answers: Upload
    guesses: Upload | None = None
    length: Length | None = None
    lang: Text | None = None
    pick: Text | None = None
    """The array or column to read, if a file has several."""


@router.post("/lists", status_code=HTTPStatus.CREATED)
@lanes.uploads
def add_list(new: NewList) -> ListInfo:
    """Keep a list for the page and for every command. `notes` says what was left out."""
    return catalog.add_list(
        new.name,
        new.answers.base64,
        new.guesses.base64 if new.guesses else None,
        length=new.length,
        lang=new.lang,
        pick=new.pick,
        answers_name=new.answers.name,
        guesses_name=new.guesses.name if new.guesses else "",
    )


@router.delete("/lists/{name}", status_code=HTTPStatus.NO_CONTENT)
def remove_list(name: Text) -> None:
    """Forget an added list."""
    catalog.remove_list(name)


class Lexicon(BaseModel, use_attribute_docstrings=True):
    """What it takes to draw a list's words and to type them."""

    name: str
    length: int
    max_guesses: int
    """In an ordinary game."""
    weighted: bool
    dated: bool
    """Whether a puzzle's day bears on the list."""
    direction: Literal["ltr", "rtl"]
    keyboard: list[str]
    capitals: dict[str, str]
    folds: dict[str, str]
    """The tile that each typed character stands for."""


@router.get("/lists/{name}")
def show_list(name: Text, length: Annotated[Length | None, Query()] = None) -> Lexicon:
    """A list's letters and keyboard."""
    words = catalog.load_list(name, length=length, history=False)
    keyboard = words.alphabet.keyboard(words.letters)
    letters = "".join(keyboard)
    return Lexicon(
        name=words.name,
        length=words.length,
        max_guesses=guess_limit(1, Mode.NORMAL, None),
        weighted=words.weights is not None,
        dated=words.name == DEFAULT_LIST,
        direction="rtl" if unicodedata.bidirectional(letters[0]) in ("R", "AL") else "ltr",
        keyboard=keyboard,
        capitals=dict(zip(letters, words.alphabet.upper(letters), strict=True)),
        folds=_folds(words.alphabet, letters),
    )


@lru_cache(maxsize=8)
def _folds(alphabet: Alphabet, letters: str) -> dict[str, str]:
    tiles = set(letters)
    typed = [*map(chr, range(_FOLDED_BELOW)), *letters]
    return {key: tile for key in typed if (tile := alphabet.fold(key)) in tiles}


class PastAnswers(BaseModel, use_attribute_docstrings=True):
    """How many past answers are known, and the latest puzzle among them."""

    count: int
    through: int
    date: datetime.date
    notes: list[str]
    """Why only the shipped answers count, if the store cannot be read."""


@router.get("/history")
def show_history() -> PastAnswers:
    """Which of NYT's past answers are known."""
    notes: list[str] = []
    history = catalog.load_history(notes.append)
    through = history.through or 0
    return PastAnswers(
        count=len(history.numbers), through=through, date=puzzle_date(through), notes=notes
    )


def open_updates() -> Jobs[HistoryChange]:
    """The history updates of one app."""
    return Jobs(1, "The history is already being fetched.")


async def _updates(request: Request) -> Jobs[HistoryChange]:
    jobs: Jobs[HistoryChange] = request.app.state.updates
    return jobs


Updates = Annotated[Jobs[HistoryChange], Depends(_updates)]


class UpdateResult(BaseModel, from_attributes=True):
    """How many days were fetched."""

    added: int
    notes: list[str]


class Update(JobStatus):
    """A fetch of past answers."""

    result: UpdateResult | None


@router.post("/history/updates", status_code=HTTPStatus.ACCEPTED)
async def start_update(updates: Updates) -> Update:
    """Start fetching the missing days from NYT. This is the only route that uses the network."""
    return Update.model_validate(updates.start(catalog.update_history))


@router.get("/history/updates/{job_id}")
async def show_update(job_id: str, updates: Updates) -> Update:
    """An update's progress, and its result once it has ended."""
    return Update.model_validate(updates.get(job_id))


@router.post("/history/updates/{job_id}/cancel")
async def cancel_update(job_id: str, updates: Updates) -> Update:
    """Ask an update to stop. The days that it has fetched are kept."""
    return Update.model_validate(updates.cancel(job_id))
