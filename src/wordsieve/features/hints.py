"""Help in small steps, so that the player can stop before the word is spoiled.

Hints lead to the best guess and never look at the answer.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import islice
from typing import Annotated

from wordsieve.engine.advice.advisor import choose
from wordsieve.engine.advice.diagnosis import green_places, plausible
from wordsieve.engine.position import Position
from wordsieve.engine.results import Strategy
from wordsieve.request.options import (
    PUZZLE,
    VARIANT,
    WISHES,
    takes,
)

_choose = lru_cache(maxsize=16)(choose)
"""Each step of a turn's hints needs the same search."""


class HintKind(StrEnum):
    """The steps, in the order that they come."""

    COUNT = "count"
    LETTER = "letter"
    PLACE = "place"
    WORD = "word"


@dataclass(frozen=True)
class Hint:
    """One step of help, as a sentence."""

    kind: HintKind
    text: str


@dataclass(frozen=True)
class Hints:
    """The first hints, and the kind of the next if there is one."""

    hints: tuple[Hint, ...]
    next: HintKind | None


@takes(*PUZZLE, *VARIANT, "clues", *WISHES)
def give_hints(
    position: Position,
    *,
    count: Annotated[int, range(1, 5)] = 1,
    strategy: Strategy = Strategy.BEST,
) -> Hints:
    """Steps towards the best guess: the count left, a letter, its place, then the word."""
    given = tuple(islice(hints(position, strategy), count))
    return Hints(given, next(iter(_kinds(position)[count:]), None))


def _kinds(position: Position) -> list[HintKind]:
    """The hints on offer: none once the game is over, and only the count if no word fits."""
    if all(position.solved) or position.guesses_left <= 0:
        return []
    stuck = not all(map(any, zip(position.candidates, position.solved, strict=True)))
    return [HintKind.COUNT] if stuck else list(HintKind)


def hints(position: Position, strategy: Strategy | str = Strategy.BEST) -> Iterator[Hint]:
    """The count left, a useful letter, its place, then the word. The count is free."""
    boards = [board for board, solved in enumerate(position.solved) if not solved]
    if not _kinds(position):
        return
    if len(position.boards) == 1:
        yield Hint(HintKind.COUNT, f"{_count(position, 0).capitalize()}.")
    else:
        counts = (f"Board {board + 1}: {_count(position, board)}." for board in boards)
        yield Hint(HintKind.COUNT, " ".join(counts))
    if HintKind.WORD not in _kinds(position):
        return
    word = _choose(position, strategy)
    shown = position.words.alphabet.upper(word)
    place = _telling_place(position, boards, word)
    yield Hint(HintKind.LETTER, f"Try a word with {shown[place]} in it.")
    yield Hint(HintKind.PLACE, f"Try {shown[place]} as letter {place + 1}.")
    yield Hint(HintKind.WORD, f"Try {shown}.")


def _count(position: Position, board: int) -> str:
    candidates = position.candidates[board]
    count, likely = len(candidates), len(plausible(position.words, candidates))
    if count < 2:
        return "one word is left" if count else "no word fits these clues"
    return f"{count:,} words are left" + (f", {likely:,} of them likely" if likely < count else "")


def _telling_place(position: Position, boards: list[int], word: str) -> int:
    """The place of the word that says most: a new letter that halves the candidates."""
    tried = set("".join(position.played))
    known = set.intersection(*(green_places(position.boards[board]) for board in boards))
    pool = [w for board in boards for w in plausible(position.words, position.candidates[board])]

    def dullness(place: int) -> tuple[bool, bool, int]:
        having = sum(word[place] in candidate for candidate in pool)
        return place in known, word[place] in tried, abs(2 * having - len(pool))

    return min(range(len(word)), key=dullness)
