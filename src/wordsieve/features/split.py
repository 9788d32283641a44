"""The groups into which a guess divides the candidates."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wordsieve.engine.advice.diagnosis import board_advice
from wordsieve.engine.results import Candidate
from wordsieve.errors import WordsieveError
from wordsieve.rules.feedback import Pattern, groups
from wordsieve.service.puzzle import Boards, Dated, Rows, Turn
from wordsieve.words.wordlist import WordList

_EXAMPLES = 5


@dataclass(frozen=True, kw_only=True)
class SplitRequest(Dated, Rows):
    """A game so far, and a guess to try on one of its boards."""

    guess: str
    board: Boards = 1
    """Counted from 1."""
    avoid: Sequence[str] = ()
    """Words that the site refused."""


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


def split(request: SplitRequest) -> Split:
    """How a guess would divide the words that are left."""
    position = request.as_a(Turn).now
    if request.board > len(position.boards):
        raise WordsieveError(f"This game has no board {request.board}.")
    guess = position.words.word(request.guess)
    left = board_advice(position, request.board - 1).candidates
    made = split_of(position.words, guess, left, _EXAMPLES)
    return Split(guess, tuple(sorted(made, key=lambda group: -group.chance)))


def split_of(
    words: WordList, guess: str, candidates: Sequence[Candidate], examples: int
) -> Iterator[Group]:
    """Each group of these candidates, which come likeliest first."""
    chances = {candidate.word: candidate.chance for candidate in candidates}
    decent = set(words.decent(chances))
    for pattern, group in groups(guess, chances).items():
        shown = tuple(word for word in group if word in decent)[:examples]
        yield Group(pattern, len(group), sum(map(chances.__getitem__, group)), shown)


def left_on_average(words: WordList, guess: str, candidates: Sequence[str]) -> float:
    """How many of these words a guess leaves, if one of them is the answer. A win leaves none."""
    split = (group for group in groups(guess, candidates).values() if group != [guess])
    left = sum(len(group) * sum(map(words.weight, group)) for group in split)
    return left / sum(map(words.weight, candidates))
