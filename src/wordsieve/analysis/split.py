"""The groups into which a guess divides the candidates."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wordsieve.engine.results import Candidate
from wordsieve.rules.feedback import Pattern, groups


@dataclass(frozen=True)
class Group:
    """One result that a guess could have."""

    pattern: Pattern
    size: int
    chance: float
    examples: tuple[str, ...]
    """Its first few words, likeliest first."""


def split_of(guess: str, candidates: Sequence[Candidate], examples: int) -> Iterator[Group]:
    """Each group of these candidates, which come likeliest first."""
    chances = {candidate.word: candidate.chance for candidate in candidates}
    for pattern, words in groups(guess, chances).items():
        yield Group(pattern, len(words), sum(map(chances.__getitem__, words)), (*words[:examples],))
