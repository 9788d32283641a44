"""The groups into which a guess divides the candidates."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial

from wordsieve.engine.advice.diagnosis import likeliest_first
from wordsieve.engine.position import Position
from wordsieve.errors import WordsieveError
from wordsieve.request.options import (
    DAY,
    VARIANT,
    WORDS,
    Boards,
    takes,
)
from wordsieve.rules.feedback import Pattern, feedback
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
    one_board = replace(position, boards=(position.boards[board - 1],))
    made = described(one_board, guess, _EXAMPLES)
    return Split(guess, tuple(sorted(made, key=lambda group: -group.chance)))


@lru_cache(maxsize=8)
def split_of(position: Position, guess: str) -> dict[Pattern, list[str]]:
    """The candidates that share each pattern, likeliest first."""
    return _groups(guess, likeliest_first(position.words, position.candidates[0]))


def described(position: Position, guess: str, examples: int) -> Iterator[Group]:
    """Each result that a guess could have."""
    words = position.words
    only_crude = words.screened.issuperset(position.candidates[0])
    for pattern, group in split_of(position, guess).items():
        shown = tuple(word for word in group if only_crude or word not in words.screened)
        chance = sum(map(words.weight, group)) / position.weight
        yield Group(position.game.as_shown(guess, pattern), len(group), chance, shown[:examples])


def _groups(guess: str, candidates: Sequence[str]) -> dict[Pattern, list[str]]:
    """Group words by pattern quickly, by treating all letters that the guess lacks as one."""
    others = set("".join(candidates)) - set(guess)
    masked = "\n".join(candidates).translate(dict.fromkeys(map(ord, others), " ")).split("\n")
    pattern_of = cache(partial(feedback, guess))
    found: dict[Pattern, list[str]] = {}
    for word, mask in zip(candidates, masked, strict=False):
        found.setdefault(pattern_of(mask), []).append(word)
    return found


def left_on_average(words: WordList, guess: str, candidates: Sequence[str]) -> float:
    """How many of these words a guess leaves, if one of them is the answer. A win leaves none."""
    split = (group for group in _groups(guess, candidates).values() if group != [guess])
    left = sum(len(group) * sum(map(words.weight, group)) for group in split)
    return left / sum(map(words.weight, candidates))
