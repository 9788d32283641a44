"""The fields that requests share. They mean what the command line's options of that name mean."""

import datetime
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from wordsieve.catalog import load_list
from wordsieve.rules.feedback import LENGTHS
from wordsieve.rules.game import MAX_BOARDS
from wordsieve.rules.modes import Mode
from wordsieve.words.history import FIRST_DAY
from wordsieve.words.shipped import DEFAULT_LIST
from wordsieve.words.wordlist import WordList

Text = Annotated[str, Field(max_length=500)]
Word = Annotated[Text, Field(examples=["crane"])]
Length = Annotated[int, Field(ge=LENGTHS[0], le=LENGTHS[-1])]
Boards = Annotated[int, Field(ge=1, le=MAX_BOARDS)]


class Fields(BaseModel):
    """A misspelt key is refused, since ignoring it would answer another question."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class ListChoice(Fields):
    """Which words."""

    list: Text = DEFAULT_LIST
    """The name of a shipped or added list; never a path."""
    length: Length | None = None

    def words(self) -> WordList:
        """The list, with no regard to NYT's past answers."""
        return load_list(self.list, length=self.length, history=False)


class Rules(ListChoice):
    """Which words, and which rules."""

    mode: Mode = Mode.NORMAL
    max_guesses: int | None = None
    """By default, boards + 5."""


class Puzzle(Rules):
    """The rules, and which of NYT's past answers are known."""

    date: Annotated[datetime.date, Field(ge=FIRST_DAY)] | None = None
    """The day of an archive puzzle."""
    history: bool = True
    """Whether past answers count as less likely, on the list `nyt`."""

    def puzzle_words(self) -> WordList:
        """The list as weighted for the puzzle's day."""
        return load_list(self.list, length=self.length, date=self.date, history=self.history)
