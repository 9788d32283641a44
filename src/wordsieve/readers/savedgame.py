"""A game in progress, as NYT's page and its clones keep it in the browser."""

import datetime
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from wordsieve.errors import NoBoardError, ReadError
from wordsieve.readers.documents import saved_objects
from wordsieve.readers.limits import check_limit
from wordsieve.readers.reading import NYT_GAME, Reading, Row
from wordsieve.rules.feedback import GREEN, GREY, LENGTHS, YELLOW, Pattern, feedback
from wordsieve.rules.game import MAX_GUESSES
from wordsieve.words.alphabet import Alphabet
from wordsieve.words.past_answers import puzzle_number

_COLOURS = {"correct": GREEN, "present": YELLOW, "absent": GREY}


def read_saved_game(text: str, alphabet: Alphabet, name: str) -> Reading | None:
    """The board in a site's saved state; None if the text is no such thing."""
    objects = list(saved_objects(text, name))
    states = [state for state in objects if _guesses(state)]
    if not states:
        return None
    notes: tuple[str, ...] = ()
    if len(states) > 1:
        daily = [state for state in states if state.get("isPlayingArchive") is not True]
        if len(daily) != 1:
            raise ReadError(f"{name} holds {len(states)} saved games. Keep just one.")
        notes = (f"{name} holds archive games too. The daily game was read.",)
        states = daily
    (state,) = states
    # The day and the mode of one game must not be taken from another.
    entries = [found for found in objects if found.get("data") is state]
    around = [state, *(entries or (found for found in objects if not _guesses(found)))]
    words = [alphabet.fold(word) for word in _guesses(state)]
    check_limit(len(words), MAX_GUESSES, "rows", name)
    one_length = len(set(map(len, words))) == 1 and len(words[0]) in LENGTHS
    if not (one_length and all(map(alphabet.is_word, words))):
        raise ReadError(f"{name} is a saved game, but its guesses are not words of one length.")
    rows = tuple(map(Row, words, _patterns(state, words, alphabet, name)))
    hard = any(found.get("hardMode") is True for found in around)
    number = _number(around) if "boardState" in state else None
    return Reading((rows,), number, hard, notes, None if number is None else NYT_GAME)


def _guesses(state: dict[str, Any]) -> list[str]:
    """The words that were entered, without one that was only typed."""
    rows = state.get("boardState", state.get("guesses"))
    if not isinstance(rows, list):
        return []
    if isinstance(colours := state.get("evaluations"), list):
        rows = rows[: sum(map(bool, colours))]
    return [word for word in rows if word and isinstance(word, str)]


def _patterns(
    state: dict[str, Any], words: Sequence[str], alphabet: Alphabet, name: str
) -> list[Pattern]:
    with suppress(LookupError, TypeError):
        patterns = ["".join(map(_COLOURS.__getitem__, row)) for row in state["evaluations"] if row]
        if list(map(len, patterns)) == list(map(len, words)):
            return patterns
    answer = state.get("solution") or (words[-1] if state.get("status") == "WIN" else None)
    if not isinstance(answer, str) or len(answer := alphabet.fold(answer)) != len(words[0]):
        raise NoBoardError(
            f"{name} is a saved game with the guesses {' '.join(words)}, but with neither their "
            f"colours nor the answer. Type the colours, like {words[0]}:{GREY * len(words[0])}."
        )
    return [feedback(word, answer) for word in words]


def _number(objects: Sequence[dict[str, Any]]) -> int | None:
    for found in objects:
        with suppress(ValueError, TypeError):
            if "printDate" in found:
                return puzzle_number(datetime.date.fromisoformat(found["printDate"]))
            if "dayOffset" in found:
                return int(found["dayOffset"])
    return None
