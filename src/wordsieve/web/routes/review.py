"""Review: grades for a game, typed in or played here."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from wordsieve import games
from wordsieve.analysis.review import Review, review
from wordsieve.catalog import day_of_answer
from wordsieve.engine.position import Position
from wordsieve.errors import WordsieveError
from wordsieve.readers.clues import parse_clues
from wordsieve.rules.feedback import Clue, feedback
from wordsieve.rules.game import MAX_GUESSES
from wordsieve.web import lanes
from wordsieve.web.requests import Puzzle, Text
from wordsieve.web.routes.play import OpenTable
from wordsieve.words.shipped import DEFAULT_LIST

router = APIRouter(tags=["Review"])

Rows = Annotated[Sequence[Text], Field(max_length=MAX_GUESSES)]


class ReviewRequest(Puzzle):
    """A game, as its guesses or as its clues."""

    guesses: Rows = ()
    clues: Rows = ()
    """Instead of `guesses`, for a game whose answer was never learned."""
    answer: Text | None = None
    """By default, the last guess."""


@router.post("/review")
@lanes.analysis
def review_guesses(request: ReviewRequest) -> Review:
    """Grade each guess for skill and luck, beside the solver's own game."""
    if request.guesses and request.clues:
        raise WordsieveError("Give every guess with its colours, or none.")
    words = request.words()
    answer = words.word(request.answer) if request.answer else None
    played = list(map(words.word, request.guesses))
    coloured = tuple(Clue(word, feedback(word, answer or played[-1])) for word in played)
    boards = (coloured,) if played else parse_clues(request.clues, words)
    known = answer or next((clue.word for clue in boards[0] if clue.solved), None)
    undated = words.name == DEFAULT_LIST and request.history and not request.date
    day, notes = day_of_answer(known) if known and undated else ({}, ())
    puzzle = request.model_copy(update=day)
    position = Position.of(
        puzzle.puzzle_words(), *boards, mode=request.mode, max_guesses=request.max_guesses
    )
    graded = review(position, answer)
    return replace(graded, notes=(*notes, *graded.notes))


@router.post("/games/{game_id}/review")
@lanes.analysis
def review_game(table: OpenTable) -> Review:
    """Grade a game that ended here, and add its skill to the record."""
    with table.lock:
        if not table.match.game.over:
            raise WordsieveError("Finish the game first: a review would tell its answer.")
    return games.grade(table.match)
