"""Facts about the answer for a player who is stuck, mildest first.

Each is read from the weighted candidates, and is left out where the board shows it already.
"""

import unicodedata
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TypeVar

from wordsieve.engine.advice.advisor import choose
from wordsieve.engine.advice.diagnosis import green_places
from wordsieve.engine.position import Position
from wordsieve.engine.results import Strategy
from wordsieve.request.options import (
    PUZZLE,
    WISHES,
    Count,
    takes,
)
from wordsieve.rules.feedback import Clue
from wordsieve.wording import either, percent

Fact = TypeVar("Fact", bound=Hashable)

PROBABLE, NEARLY_SURE = 0.7, 0.95
_VOWELS = "aeiouæøœıαεηιουωаеиоуыэюяіє"


class NudgeKind(StrEnum):
    """The rungs of the ladder."""

    VOWELS = "vowels"
    DOUBLE = "double"
    FIRST = "first"
    WORD = "word"


@dataclass(frozen=True)
class Nudge:
    """A sentence, and the chance that it is true. For a word, the chance that it is the answer."""

    kind: NudgeKind
    text: str
    chance: float


@dataclass(frozen=True)
class Nudges:
    """The first nudges, and the kind of the next if there is one."""

    nudges: tuple[Nudge, ...]
    next: NudgeKind | None


@takes(*PUZZLE, "boards", "clues", *WISHES)
def give_nudges(
    position: Position, *, count: Count = 1, strategy: Strategy = Strategy.BEST
) -> Nudges:
    """Facts about the answer: its vowels, a repeated letter, its first letter, then a word."""
    unsolved = [board for board, solved in enumerate(position.solved) if not solved]
    board = min(unsolved, key=lambda board: len(position.candidates[board]), default=None)
    if board is None or not position.candidates[board] or position.guesses_left <= 0:
        return Nudges((), None)
    own = replace(position, boards=(position.boards[board],))
    ladder = list(_facts(own))
    if count > len(ladder):
        ladder.append(_worth_a_try(own, choose(position, strategy)))
        upcoming = None
    else:
        upcoming = [*(fact.kind for fact in ladder), NudgeKind.WORD][count]
    if len(position.boards) > 1:
        ladder = [replace(nudge, text=f"Board {board + 1}: {nudge.text}") for nudge in ladder]
    return Nudges(tuple(ladder[:count]), upcoming)


def _facts(position: Position) -> Iterator[Nudge]:
    known: Counter[str] = Counter()
    for clue in position.clues:
        known |= clue.least
    unknown_tiles = position.words.length - known.total()
    capped = {letter for clue in position.clues for letter in clue.most}
    may_add = set(position.words.letters) - capped if unknown_tiles else set()
    if any(map(_is_vowel, may_add)):
        yield _vowels(position, sum(map(_is_vowel, known.elements())), "y" in {*may_add, *known})
    may_repeat = unknown_tiles > 1 or not may_add.isdisjoint(known)
    if may_repeat and max(known.values(), default=0) < 2:
        yield _double(position)
    given = position.words.guesses[0][0] == position.words.guesses[-1][0]  # As in Sutom.
    if not given and not _first_is_shown(position.clues, known, unknown_tiles):
        yield _first(position)


def _vowels(position: Position, known: int, with_y: bool) -> Nudge:
    counts, chance = _likeliest(position, lambda word: sum(map(_is_vowel, word)), 2)
    if counts == [known]:
        fact = "has no more vowels" if known else "has no vowels"
    elif counts == [1]:
        fact = "has just one of the vowels"
    else:
        fact = f"has {either(list(map(str, sorted(counts))))} vowels in all"
    aside = ", not counting Y" if with_y else ""
    return Nudge(NudgeKind.VOWELS, _worded(position, fact + aside, chance), chance)


def _double(position: Position) -> Nudge:
    (repeats,), chance = _likeliest(position, lambda word: len(set(word)) < len(word), 1)
    fact = "has a repeated letter" if repeats else "has no repeated letter"
    return Nudge(NudgeKind.DOUBLE, _worded(position, fact, chance), chance)


def _first(position: Position) -> Nudge:
    letters, chance = _likeliest(position, lambda word: word[0], 3)
    fact = f"starts with {either(list(map(position.words.alphabet.upper, letters)))}"
    return Nudge(NudgeKind.FIRST, _worded(position, fact, chance), chance)


def _worth_a_try(position: Position, word: str) -> Nudge:
    fits = word in position.candidates[0]
    chance = position.words.weight(word) / position.weight if fits else 0.0
    why = (
        f"Its chance is {percent(chance)}." if fits else "It will not be the answer, but it helps."
    )
    shown = position.words.alphabet.upper(position.words.written(word))
    return Nudge(NudgeKind.WORD, f"Try {shown}. {why}", chance)


def _likeliest(
    position: Position, fact: Callable[[str], Fact], most: int
) -> tuple[list[Fact], float]:
    """The fewest values of a fact that together are probable, at most so many, and their chance."""
    weights: dict[Fact, float] = {}
    for word in position.candidates[0]:
        weights[fact(word)] = weights.get(fact(word), 0) + position.words.weight(word)
    values, chance = [], 0.0
    for value in sorted(weights, key=weights.__getitem__, reverse=True)[:most]:
        if chance < PROBABLE:
            values.append(value)
            chance += weights[value] / position.weight
    return values, 1.0 if len(values) == len(weights) else chance


def _worded(position: Position, fact: str, chance: float) -> str:
    """A fact, said only as firmly as its chance allows. An open list may lack the answer."""
    if chance == 1 and not position.words.open:
        return f"It {fact}."
    if chance >= NEARLY_SURE:
        return f"It almost surely {fact}."
    if chance >= PROBABLE:
        return f"It probably {fact}."
    return f"Perhaps it {fact} ({chance:.0%})."


def _first_is_shown(clues: Sequence[Clue], known: Counter[str], unknown_tiles: int) -> bool:
    """Whether the first tile is green, or the yellows leave it just one letter."""
    greens = green_places(clues)
    if 0 in greens or not clues:
        return 0 in greens
    placed = {place: clue.word[place] for clue in clues for place in green_places([clue])}
    starters = []
    for letter in known - Counter(placed.values()):
        barred = {at for c in clues for at, tile in enumerate(c.tiles) if tile[0] == letter}
        places = set(range(len(clues[0].word))) - greens - barred
        if places == {0}:
            return True
        if 0 in places:
            starters.append(letter)
    return not unknown_tiles and len(starters) == 1


def _is_vowel(letter: str) -> bool:
    return letter != "й" and unicodedata.normalize("NFD", letter)[0] in _VOWELS
