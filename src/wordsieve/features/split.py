"""The groups into which a guess divides the candidates."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wordsieve.engine.advice.diagnosis import board_advice
from wordsieve.engine.position import Position
from wordsieve.engine.results import Candidate
from wordsieve.errors import WordsieveError
from wordsieve.request.options import (
    DAY,
    VARIANT,
    WORDS,
    Boards,
    takes,
)
from wordsieve.rules.feedback import Pattern, groups
from wordsieve.words.wordlist import WordList

_EXAMPLES = 5


@dataclass(frozen=True)
class Group:
    """One result that a guess could have."""

    pattern: Pattern
    size: int
    chance: float
    examples: tuple[str, ...]
    """Its first few words, likeliest first."""


@dataclass(frozen=True)
class Split:
    """A guess and its groups, the likeliest first."""

    guess: str
    groups: tuple[Group, ...]


@takes(*WORDS, *DAY, *VARIANT, "clues", "avoid")
def split(position: Position, *, guess: str, board: Boards = 1) -> Split:
    """How a guess would divide the words that are left on a `board`, counted from 1."""
    if board > len(position.boards):
        raise WordsieveError(f"This game has no board {board}.")
    guess = position.words.word(guess)
    left = board_advice(position, board - 1).candidates
    made = split_of(position, guess, left, _EXAMPLES)
    return Split(guess, tuple(sorted(made, key=lambda group: -group.chance)))


def split_of(
    position: Position, guess: str, candidates: Sequence[Candidate], examples: int
) -> Iterator[Group]:
    """Each group of these candidates, which come likeliest first."""
    chances = {candidate.word: candidate.chance for candidate in candidates}
    decent = set(position.words.decent(chances))
    for pattern, group in groups(guess, chances).items():
        shown = tuple(word for word in group if word in decent)[:examples]
        colours = position.game.as_shown(guess, pattern)
        yield Group(colours, len(group), sum(map(chances.__getitem__, group)), shown)


def left_on_average(words: WordList, guess: str, candidates: Sequence[str]) -> float:
    """How many of these words a guess leaves, if one of them is the answer. A win leaves none."""
    split = (group for group in groups(guess, candidates).values() if group != [guess])
    left = sum(len(group) * sum(map(words.weight, group)) for group in split)
    return left / sum(map(words.weight, candidates))
