"""The review of a game that was typed in, or read from a screenshot or share text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordsieve.errors import WordsieveError
from wordsieve.features.outcome import Outcome, outcome_of
from wordsieve.features.record.keeping import keep, real_game
from wordsieve.features.review import grading
from wordsieve.features.review.results import Review
from wordsieve.library.past_answers import load_past_answers
from wordsieve.readers.clues import is_colours, parse_clues
from wordsieve.readers.reading import Reading
from wordsieve.request.options import PUZZLE, WISHES, WORDS, takes
from wordsieve.request.puzzle import Puzzle, Wishes
from wordsieve.rules.feedback import Clue, feedback
from wordsieve.settings import setting
from wordsieve.wording import count
from wordsieve.words.past_answers import puzzle_number
from wordsieve.words.wordlist import WordList


@dataclass(frozen=True)
class Entered:
    """A game as a player gave it."""

    boards: Sequence[Sequence[Clue]]
    answer: str | None = None
    assumed: bool = False
    """Whether the colours come from taking the last guess for the answer."""


@takes(*PUZZLE, "absurd", "clues", *WISHES)
def review(
    puzzle: Puzzle,
    wishes: Wishes,
    boards: Sequence[Sequence[Clue]],
    *,
    guesses: Sequence[str] = (),
    answer: str | None = None,
    what_if: str | None = None,
    save: bool = False,
) -> Review:
    """Grade a game, given as its `guesses` or as its `clues`. `save` counts it in the record.

    Where bare words come with no `answer`, the last of them is assumed to have won. `what_if`,
    such as `2:short`, also grades another word in the place of a row.
    """
    return review_entered(puzzle, wishes, entered(puzzle, boards, guesses, answer), what_if, save)


@takes(*WORDS, "date", "max_guesses", "absurd", "clues")
def outcome(
    puzzle: Puzzle,
    boards: Sequence[Sequence[Clue]],
    *,
    guesses: Sequence[str] = (),
    answer: str | None = None,
) -> Outcome:
    """The start of a review, which comes at once: the score beside par, and a meaning."""
    return outcome_entered(puzzle, entered(puzzle, boards, guesses, answer))


def outcome_entered(puzzle: Puzzle, game: Entered) -> Outcome:
    """How an entered game came out."""
    position = puzzle.without_memory().position(*game.boards)
    return outcome_of(position, game.answer, assumed=game.assumed)


def review_entered(
    puzzle: Puzzle, wishes: Wishes, game: Entered, what_if: str | None = None, save: bool = False
) -> Review:
    """Grade an entered game, and perhaps count it in the record."""
    if game.assumed and save:
        raise WordsieveError(
            f"The game was not saved, as '{game.boards[0][-1].word}' was only assumed to be its "
            f"answer. Give the answer with {setting('answer')}."
        )
    graded = grading.review(
        puzzle, wishes, game.boards, game.answer, what_if=what_if, assumed=game.assumed
    )
    if not save:
        return graded
    real = real_game(puzzle.without_memory().position(*game.boards), graded.answer)
    kept = keep(grading.with_grades(real, graded))
    return replace(graded, saved=kept.saved, notes=(*graded.notes, kept.message))


def entered(
    puzzle: Puzzle, boards: Sequence[Sequence[Clue]], guesses: Sequence[str], answer: str | None
) -> Entered:
    """The game of these clues, or else of these guesses, which may be bare words."""
    if not guesses:
        return Entered(boards, answer)
    if any(boards):
        raise WordsieveError("Give every guess with its colours, or none.")
    if not (played := _bare_words(guesses, puzzle.words)):
        return Entered(parse_clues(guesses, puzzle.words, game=puzzle.game), answer)
    hidden = puzzle.words.word(answer) if answer else played[-1]
    board = [Clue(word, feedback(word, hidden)) for word in played]
    return Entered([board], answer, assumed=not answer and hidden != _answer_of_the_day(puzzle))


def _answer_of_the_day(puzzle: Puzzle) -> str | None:
    if puzzle.day and puzzle.words.dated and not puzzle.absurd:
        return load_past_answers().dated.get(puzzle_number(puzzle.day))
    return None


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
