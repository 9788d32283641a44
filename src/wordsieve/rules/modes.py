"""Which guesses a mode allows after some clues."""

from collections.abc import Iterable
from enum import StrEnum

from wordsieve.errors import WordsieveError
from wordsieve.rules.feedback import GREEN, Clue


class Mode(StrEnum):
    """`hard` is NYT's rule; in `strict`, a guess must itself fit every clue."""

    NORMAL = "normal"
    HARD = "hard"
    STRICT = "strict"

    @classmethod
    def _missing_(cls, value: object) -> "Mode":
        raise WordsieveError(f"There is no mode '{value}'. Choose normal, hard or strict.")


def violation(guess: str, clues: Iterable[Clue], mode: Mode) -> str | None:
    """Why the mode refuses this guess, or None if it allows it."""
    if mode is Mode.NORMAL:
        return None
    for clue in clues:
        reason = _unused_hint(guess, clue)
        if reason is None and mode is Mode.STRICT:
            reason = _ruled_out(guess, clue)
        if reason:
            return reason
    return None


def _unused_hint(guess: str, clue: Clue) -> str | None:
    for place, (letter, colour) in enumerate(clue.tiles):
        if colour == GREEN and guess[place] != letter:
            return f"letter {place + 1} must be '{letter}'"
    for letter, count in clue.least.items():
        if guess.count(letter) < count:
            return f"the guess must contain '{letter}'{_times(count)}"
    return None


def _ruled_out(guess: str, clue: Clue) -> str | None:
    for letter, count in clue.most.items():
        if guess.count(letter) > count:
            if count == 0:
                return f"the answer has no '{letter}'"
            return f"the answer has '{letter}' only{_times(count) or ' once'}"
    for place, (letter, colour) in enumerate(clue.tiles):
        if colour != GREEN and guess[place] == letter:
            return f"letter {place + 1} cannot be '{letter}'"
    return None


def _times(count: int) -> str:
    return {1: "", 2: " twice"}.get(count, f" {count} times")
