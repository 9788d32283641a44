"""Grades for a game that was typed in, or read from a screenshot or share text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordsieve.analysis import review as grading
from wordsieve.analysis.review import Review, ReviewRow
from wordsieve.analysis.split import Group
from wordsieve.catalog import load_history
from wordsieve.engine.position import Position
from wordsieve.errors import WordsieveError
from wordsieve.readers.clues import is_colours, parse_clues
from wordsieve.readers.reading import Reading, Row
from wordsieve.rules.feedback import Clue, feedback
from wordsieve.service.puzzle import Player
from wordsieve.settings import setting
from wordsieve.words.history import puzzle_date
from wordsieve.words.wordlist import WordList

__all__ = ["Group", "Review", "ReviewRow"]


@dataclass(frozen=True, kw_only=True)
class ReviewRequest(Player):
    """A game, as its guesses or as its clues."""

    guesses: Sequence[str] = ()
    clues: Sequence[str] = ()
    """Instead of `guesses`, for a game whose answer was never learned."""
    answer: str | None = None
    """By default, the last guess."""
    absurd: bool = False
    """Whether the game was the absurd one, which has its own words and no history."""


def review(request: ReviewRequest) -> Review:
    """Grade each guess for skill and luck, beside the solver's own game."""
    if request.guesses and request.clues:
        raise WordsieveError("Give every guess with its colours, or none.")
    words, rows = request.words(), request.guesses or request.clues
    if (played := _bare_words(rows, words)) is None:
        return _graded(request, parse_clues(rows, words))
    answer = words.word(request.answer) if request.answer else None
    graded = _graded(request, [[Clue(w, feedback(w, answer or played[-1])) for w in played]])
    if answer or len(played) < graded.max_guesses:
        return graded
    note = f"This takes '{played[-1]}' for the answer. If you lost, use {setting('answer')}."
    return replace(graded, assumed=True, notes=(note, *graded.notes))


def review_reading(request: ReviewRequest, reading: Reading) -> Review:
    """Grade the game in a file. The request's guesses supply its words, or correct them."""
    rows, played = reading.boards[0], _bare_words(request.guesses, request.words())
    if len(reading.boards) == 1 and (request.guesses or not all(row.word for row in rows)):
        if played is None or len(played) != len(rows):
            count = "1 row" if len(rows) == 1 else f"{len(rows)} rows"
            raise WordsieveError(f"The grid has {count}. Type the word of each, without colours.")
        reading = replace(reading, boards=(tuple(map(Row, played, (r.pattern for r in rows))),))
    return _graded(request.of_reading(reading), reading.clues())


def review_position(position: Position) -> Review:
    """Grade the game that ended in this position, on the words that it was played with."""
    return grading.review(position)


def _graded(request: ReviewRequest, boards: Sequence[Sequence[Clue]]) -> Review:
    answer = request.words().word(request.answer) if request.answer else None
    known = answer or next((clue.word for clue in boards[0] if clue.solved), None)
    puzzle, notes = _on_its_day(request, None if request.absurd else known)
    graded = grading.review(puzzle.position(*boards, absurd=request.absurd), answer)
    return replace(graded, notes=(*notes, *graded.notes))


def _on_its_day(puzzle: Player, answer: str | None) -> tuple[Player, tuple[str, ...]]:
    """A past puzzle must know only its own past. With no day given, its answer tells the day."""
    if puzzle.date or not answer or not puzzle.dated:
        return puzzle, ()
    history = load_history()
    if numbers := [number for number, word in history.dated.items() if word == answer]:
        day = puzzle_date(max(numbers))
        note = f"Judged as puzzle {max(numbers):,} of {day}. If not, use {setting('date')}."
        return replace(puzzle, date=day), (note,)
    if answer in history.undated:
        note = f"'{answer}' is a past answer, but its day is not known. History is ignored."
        return replace(puzzle, history=False), (note,)
    return puzzle, ()


def _bare_words(rows: Sequence[str], words: WordList) -> list[str] | None:
    """The rows as words, or None if colours are among them."""
    tokens = re.findall(r"[^\s,;]+", " ".join(rows))
    # On a list of sums, a word may hold `=`.
    unlisted = [token for token in tokens if words.alphabet.fold(token) not in words]
    if any(re.search(r"[:=⬛⬜🟧-🟩]", token) or is_colours(token, words) for token in unlisted):
        return None
    return [words.word(token) for token in tokens]
