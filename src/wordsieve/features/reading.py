"""The boards in screenshots and share text."""

import datetime
from dataclasses import dataclass

from wordsieve.library.uploads import Upload
from wordsieve.readers.board import read_board
from wordsieve.readers.reading import Reading, Row
from wordsieve.service.puzzle import ListChoice
from wordsieve.words.history import past_date

__all__ = ["Reading", "Row"]


def read(choice: ListChoice, file: Upload) -> Reading:
    """The boards in a screenshot or in share text. The list helps with doubtful letters."""
    return read_board(file.data, choice.words(), file.name)


@dataclass(frozen=True)
class BoardsRead:
    """What a picture or a text shows. `date` is set for a past NYT puzzle."""

    boards: tuple[tuple[Row, ...], ...]
    number: int | None
    date: datetime.date | None
    hard: bool
    notes: tuple[str, ...]


def read_content(request: ListChoice, content: bytes) -> BoardsRead:
    """The rows of a screenshot or of share text, sent as the body."""
    found = read(request, Upload(content, "The input"))
    day = past_date(found.nyt_number)
    return BoardsRead(found.boards, found.number, day, found.hard, found.notes)
