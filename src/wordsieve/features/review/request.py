"""Grades for a game that was typed in, or read from a screenshot or share text."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordsieve.errors import WordsieveError
from wordsieve.features.record.keeping import RealGame, keep, real_game
from wordsieve.features.review import grading
from wordsieve.features.review.results import Review
from wordsieve.library.history import load_history
from wordsieve.readers.clues import is_colours, parse_clues
from wordsieve.readers.reading import Reading
from wordsieve.rules.feedback import Clue, feedback
from wordsieve.service.puzzle import Player
from wordsieve.service.rows import typed_rows
from wordsieve.service.wording import count
from wordsieve.settings import setting
from wordsieve.words.history import History, puzzle_date, puzzle_number
from wordsieve.words.wordlist import WordList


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
    save: bool = False
    """Whether to count the game in the record."""


def review(request: ReviewRequest) -> Review:
    """Grade each guess for skill and luck, beside the solver's own game."""
    if request.guesses and request.clues:
        raise WordsieveError("Give every guess with its colours, or none.")
    words, rows = request.words(), request.guesses or request.clues
    assumed = assumed_answer(request)
    if assumed and request.save:
        raise WordsieveError(
            f"The game was not saved, as '{assumed}' was only assumed to be its answer. "
            f"Give the answer with {setting('answer')}."
        )
    if (played := _bare_words(rows, words)) is None:
        graded = _graded(request, parse_clues(rows, words))
    else:
        answer = words.word(request.answer) if request.answer else None
        clues = [Clue(word, feedback(word, answer or played[-1])) for word in played]
        graded = _graded(request, [clues], assumed)
    return _saved(request, graded) if request.save else graded


def assumed_answer(request: ReviewRequest) -> str | None:
    """The last guess, if no colours, no given answer and no record of the day confirm it."""
    played = _bare_words(request.guesses or request.clues, request.words())
    if not played or request.answer:
        return None
    on_record = (
        request.date and request.dated and load_history().dated.get(puzzle_number(request.date))
    )
    return None if on_record == played[-1] else played[-1]


def with_reading(request: ReviewRequest, reading: Reading) -> ReviewRequest:
    """The request for the game in a file. Its own guesses supply the words, or correct them."""
    rows, played = reading.boards[0], _bare_words(request.guesses, request.words())
    if len(reading.boards) == 1 and (request.guesses or reading.unspelled):
        numbers = reading.unspelled if len(played or ()) < len(rows) else range(1, len(rows) + 1)
        if played is None or len(played) != len(numbers):
            which = "each"
            if 0 < len(reading.unspelled) < len(rows):
                which = f"row {' and row '.join(map(str, reading.unspelled))}"
            raise WordsieveError(
                f"The grid has {count(len(rows), 'row')}. "
                f"Type the word of {which}, without colours."
            )
        reading = reading.with_words(dict(zip(numbers, played, strict=True)))
    return replace(request.of_reading(reading), guesses=(), clues=typed_rows(reading.clues()))


def _saved(request: ReviewRequest, graded: Review) -> Review:
    clues = [f"{row.guess}:{row.pattern}" for row in graded.rows]
    game = real_game(request.as_a(RealGame, clues=clues, answer=graded.answer))
    kept = keep(grading.with_grades(game, graded))
    return replace(graded, saved=kept.saved, notes=(*graded.notes, kept.message))


def _graded(
    request: ReviewRequest, boards: Sequence[Sequence[Clue]], assumed: str | None = None
) -> Review:
    answer = request.words().word(request.answer) if request.answer else None
    known = answer or next((clue.word for clue in boards[0] if clue.solved), None)
    puzzle, notes = _on_its_day(request, None if request.absurd else known)
    if assumed:
        notes = (
            f"This takes '{assumed}' for the answer. If it was not, use {setting('answer')}.",
            *notes,
        )
    number = puzzle_number(puzzle.date or datetime.date.today())
    past = load_history().before(number) if puzzle.dated and not request.absurd else History()
    # A loaded list does not tell its day, and nor does a past answer that has no date.
    today = isinstance(request.list, str) and puzzle.history == request.history
    numbered = request.words().dated and not request.absurd and (puzzle.date or today)
    graded = grading.review(
        puzzle.position(*boards, absurd=request.absurd),
        answer,
        title=f"Wordle {number:,}" if numbered else "wordsieve",
        past_answers={*past.dated.values(), *past.undated, *past.loose},
        assumed=bool(assumed),
    )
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
