"""Guesses that are played whatever the colours, unless one of them wins."""

from wordsieve.engine.position import Position
from wordsieve.rules.feedback import Clue, groups

Games = dict[str, tuple[str, ...]]
"""A strategy: for each answer, the guesses of its game."""


class Opening:
    """Fixed guesses and the groups that they leave, each named by its patterns."""

    def __init__(self, position: Position, words: tuple[str, ...]) -> None:
        self.position, self.words = position, words
        split = {"": list(position.candidates[0])}
        for word in words:
            split = {
                f"{name} {pattern}".lstrip(): group
                for name, left in split.items()
                for pattern, group in groups(word, left).items()
                if group != [word]
            }
        self.groups = dict(sorted(split.items(), key=lambda item: -len(item[1])))
        """Largest first."""

    def __str__(self) -> str:
        return ",".join(self.words)

    def clues(self, name: str) -> tuple[Clue, ...]:
        """The rows that lead to a group."""
        return tuple(map(Clue, self.words, name.split()))

    def games(self) -> Games:
        """Each candidate's shortest game: it is one of the opening, or the next guess."""
        words = self.words
        return {
            answer: words[: words.index(answer) + 1] if answer in words else (*words, answer)
            for answer in self.position.candidates[0]
        }
