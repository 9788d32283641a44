"""The review of a game that was typed in, or read from a screenshot or share text."""

import re
from collections.abc import Sequence
from dataclasses import replace

from wordsieve.engine.position import Position
from wordsieve.errors import WordsieveError
from wordsieve.features.record.keeping import keep, real_game
from wordsieve.features.review import grading
from wordsieve.features.review.results import Review
from wordsieve.library.past_answers import load_past_answers
from wordsieve.readers.clues import is_colours, parse_clues
from wordsieve.readers.reading import Reading
from wordsieve.request.options import PUZZLE, WISHES, takes
from wordsieve.request.puzzle import Puzzle, Wishes
from wordsieve.rules.feedback import Clue, feedback
from wordsieve.settings import setting
from wordsieve.wording import count
from wordsieve.words.past_answers import puzzle_number
from wordsieve.words.wordlist import WordList


@takes(*PUZZLE, "absurd", "clues", *WISHES)
def review(
    puzzle: Puzzle,
    wishes: Wishes,
    position: Position,
    *,
    guesses: Sequence[str] = (),
    answer: str | None = None,
    save: bool = False,
) -> Review:
    """Grade a game, given as its `guesses` or as its `clues`. `save` counts it in the record.

    Where bare words come with no `answer`, the last of them is assumed to have won.
    """
    if guesses and position.played:
        raise WordsieveError("Give every guess with its colours, or none.")
    if not guesses:
        return review_boards(puzzle, wishes, position.boards, answer, save=save)
    words = puzzle.words
    played = _bare_words(guesses, words)
    if played is None:
        boards = parse_clues(guesses, words, game=puzzle.game)
        return review_boards(puzzle, wishes, boards, answer, save=save)
    assumed = assumed_answer(puzzle, guesses, answer)
    if assumed and save:
        raise WordsieveError(
            f"The game was not saved, as '{assumed}' was only assumed to be its answer. "
            f"Give the answer with {setting('answer')}."
        )
    hidden = words.word(answer) if answer else "".join(played[-1:])
    board = [Clue(word, feedback(word, hidden)) for word in played]
    return review_boards(puzzle, wishes, [board], answer, save=save, assumed=bool(assumed))


def review_boards(
    puzzle: Puzzle,
    wishes: Wishes,
    boards: Sequence[Sequence[Clue]],
    answer: str | None = None,
    *,
    save: bool = False,
    assumed: bool = False,
) -> Review:
    """Grade a game whose clues are at hand."""
    graded = grading.review(puzzle, wishes, boards, answer, assumed=assumed)
    if not save:
        return graded
    game = real_game(puzzle.position(*boards), graded.answer)
    kept = keep(grading.with_grades(game, graded))
    return replace(graded, saved=kept.saved, notes=(*graded.notes, kept.message))


def assumed_answer(puzzle: Puzzle, rows: Sequence[str], answer: str | None) -> str | None:
    """The last guess, if no colours, no given answer and no record of the day confirm it."""
    played = _bare_words(rows, puzzle.words)
    if not played or answer:
        return None
    if puzzle.day and puzzle.remembers:
        on_record = load_past_answers().dated.get(puzzle_number(puzzle.day))
        return None if on_record == played[-1] else played[-1]
    return played[-1]


def with_guesses(reading: Reading, guesses: Sequence[str], words: WordList) -> Reading:
    """A file's rows with the player's own guesses, which supply their words or correct them."""
    if len(reading.boards) > 1 or not (guesses or reading.unspelled):
        return reading
    rows, played = reading.boards[0], _bare_words(guesses, words)
    numbers = reading.unspelled if len(played or ()) < len(rows) else range(1, len(rows) + 1)
    if played is None or len(played) != len(numbers):
        which = "each"
        if 0 < len(reading.unspelled) < len(rows):
            which = f"row {' and row '.join(map(str, reading.unspelled))}"
        raise WordsieveError(
            f"The grid has {count(len(rows), 'row')}. Type the word of {which}, without colours."
        )
    return reading.with_words(dict(zip(numbers, played, strict=True)))


def _bare_words(rows: Sequence[str], words: WordList) -> list[str] | None:
    """The rows as words, or None if colours are among them."""
    tokens = re.findall(r"[^\s,;]+", " ".join(rows))
    # On a list of sums, a word may hold `=`.
    unlisted = [token for token in tokens if words.alphabet.fold(token) not in words]
    if any(re.search(r"[:=⬛⬜🟧-🟩]", token) or is_colours(token, words) for token in unlisted):
        return None
    return [words.word(token) for token in tokens]
