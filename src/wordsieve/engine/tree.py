"""A decision tree: a whole strategy, written out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from wordsieve.rules.feedback import GREEN, Clue, Pattern, feedback


@dataclass
class Tree:
    """A guess, and what to play after each pattern. The all-green pattern leads to None."""

    guess: str
    branches: dict[Pattern, "Tree | None"] = field(default_factory=dict)

    @classmethod
    def from_games(cls, games: Iterable[Sequence[str]]) -> "Tree":
        """The tree that plays these games, each given as its guesses through to the answer."""
        first, *others = games
        root = cls(first[0])
        for *misses, answer in (first, *others):
            node = root
            for reply in (*misses, answer)[1:]:
                pattern = feedback(node.guess, answer)
                child = node.branches.get(pattern) or cls(reply)
                node.branches[pattern] = child
                node = child
            node.branches[GREEN * len(answer)] = None
        return root

    def games(self) -> Iterator[tuple[Clue, ...]]:
        """The rows of each answer's game, in order of their patterns."""
        for pattern, child in sorted(self.branches.items()):
            clue = Clue(self.guess, pattern)
            if child is None:
                yield (clue,)
            else:
                yield from ((clue, *rest) for rest in child.games())
