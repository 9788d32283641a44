"""Solve: advice, splits and hints for a position, and boards read from pictures and text."""

import datetime
from collections.abc import Sequence
from dataclasses import asdict
from itertools import islice
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request
from pydantic import BaseModel, Field

from wordsieve.analysis.hints import Hint, HintKind, hints
from wordsieve.engine.advice.diagnosis import board_advice, plausible
from wordsieve.engine.position import Position
from wordsieve.engine.results import Candidate, Quality, Repair, Strategy, Suggestion, Trap
from wordsieve.errors import WordsieveError
from wordsieve.games import absurd_list
from wordsieve.readers.board import read_board
from wordsieve.readers.clues import parse_clues
from wordsieve.readers.reading import Row
from wordsieve.rules.feedback import groups
from wordsieve.rules.game import MAX_GUESSES
from wordsieve.service.payloads import advice_json
from wordsieve.web import lanes
from wordsieve.web.requests import Boards, ListChoice, Puzzle, Text, Word
from wordsieve.words.history import past_date

router = APIRouter(tags=["Solve"])

_EXAMPLES = 5


class PositionRequest(Puzzle):
    """A game so far."""

    clues: Annotated[Sequence[Text], Field(max_length=MAX_GUESSES, examples=[["crane:bybbg"]])] = ()
    """Rows as the command line takes them: `crane:bybbg`, or `crane:bybbg,bbbbb,-`."""
    boards: Boards | None = None
    """Needed only while there are no clues."""
    absurd: bool = False

    def position(self) -> Position:
        """The checked position. NYT's past answers bear on the ordinary game alone."""
        words = self.words()
        rows = parse_clues(self.clues, words, self.boards)
        if self.absurd:
            words = absurd_list(words)
        elif len(rows) == 1:
            words = self.puzzle_words()
        return Position.of(
            words, *rows, mode=self.mode, max_guesses=self.max_guesses, absurd=self.absurd
        )


class SuggestRequest(PositionRequest):
    """A position, and how much to say about it."""

    strategy: Strategy = Strategy.BEST
    top: Annotated[int, Field(ge=1, le=50)] = 10
    """How many suggestions."""
    candidates: Annotated[int, Field(ge=0)] | None = 10
    """How many of each board's candidates; null for all."""


class BoardReply(BaseModel):
    """What one board's clues leave. `likely` leaves out the list's long tail."""

    remaining: int
    likely: int
    candidates: list[Candidate]
    solved: bool
    conflict_row: int | None
    unlisted: list[str]
    repairs: list[Repair]


class Guesses(BaseModel):
    """What to play next. `notes` are on the clues; `list_notes` say which history is in use."""

    suggestions: list[Suggestion]
    quality: Quality
    trap: Trap | None
    notes: list[str]
    list_notes: list[str]
    max_guesses: int


class OneBoardAdvice(Guesses, BoardReply):
    """Advice in the ordinary game."""


class ManyBoardsAdvice(Guesses):
    """Advice with several boards."""

    boards: list[BoardReply]


@router.post("/suggest", response_model=OneBoardAdvice | ManyBoardsAdvice)
@lanes.advice
def suggest(request: SuggestRequest) -> dict[str, Any]:
    """The best guesses and the words left. Clues that conflict get repairs, not a refusal."""
    from wordsieve.engine.advice.advisor import advise

    position = request.position()
    advice = advise(position, strategy=request.strategy, top=request.top)
    reply = advice_json(advice, request.candidates)
    for board, candidates in zip(reply.get("boards", [reply]), position.candidates, strict=True):
        board["likely"] = len(plausible(position.words, candidates))
    return reply | {"list_notes": position.words.notes, "max_guesses": position.max_guesses}


class SplitRequest(PositionRequest):
    """A position, and a guess to try on one of its boards."""

    guess: Word
    board: Boards = 1
    """Counted from 1."""


class SplitGroup(BaseModel):
    """The candidates that would give one pattern. `examples` are the likeliest few."""

    pattern: str
    size: int
    chance: float
    examples: list[str]


class Split(BaseModel):
    """A guess and its groups, the likeliest first."""

    guess: str
    groups: list[SplitGroup]


@router.post("/split")
@lanes.advice
def split(request: SplitRequest) -> Split:
    """How a guess would divide the words that are left."""
    position = request.position()
    if request.board > len(position.boards):
        raise WordsieveError(f"This game has no board {request.board}.")
    guess = position.words.word(request.guess)
    chances = {c.word: c.chance for c in board_advice(position, request.board - 1).candidates}
    made = (
        SplitGroup(
            pattern=pattern,
            size=len(group),
            chance=sum(chances[word] for word in group),
            examples=group[:_EXAMPLES],
        )
        for pattern, group in groups(guess, chances).items()
    )
    return Split(guess=guess, groups=sorted(made, key=lambda group: -group.chance))


class HintsRequest(PositionRequest):
    """A position, and how many steps of help."""

    count: Annotated[int, Field(ge=1, le=len(HintKind))] = 1


class Hints(BaseModel):
    """The first hints, and whether there may be more."""

    hints: list[Hint]
    more: bool


@router.post("/hints")
@lanes.advice
def give_hints(request: HintsRequest) -> Hints:
    """Help without spoilers: the count left, a letter, a letter's place, then the word."""
    given = list(islice(hints(request.position()), request.count))
    return Hints(hints=given, more=len(given) == request.count < len(HintKind))


class BoardsRead(BaseModel):
    """What a picture or a text shows. `date` is set for a past NYT puzzle."""

    boards: list[list[Row]]
    number: int | None
    date: datetime.date | None
    hard: bool
    notes: list[str]


async def _body(request: Request) -> bytes:
    """The bytes as they came, whatever type they claim to be."""
    return await request.body()


_ANY_BYTES = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


@router.post("/read", openapi_extra={"requestBody": {"content": _ANY_BYTES}})
@lanes.uploads
def read(
    choice: Annotated[ListChoice, Query()], content: Annotated[bytes, Depends(_body)]
) -> BoardsRead:
    """The rows of a screenshot or of share text, sent as the body."""
    reading = read_board(content, choice.words())
    return BoardsRead(**asdict(reading), date=past_date(reading.number))
