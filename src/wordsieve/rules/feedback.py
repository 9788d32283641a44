"""The colours that a guess earns, and the clue that they make."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from wordsieve import wording
from wordsieve.errors import InvalidClueError

Pattern: TypeAlias = str
"""The colours of one guess: `g`, `y` or `b` for each tile."""

GREEN, YELLOW, GREY = "g", "y", "b"
LENGTHS = range(3, 12)


def feedback(guess: str, answer: str) -> Pattern:
    """The pattern of a guess: greens first, then yellows from the left while copies last."""
    if len(guess) != len(answer):
        raise InvalidClueError(f"'{guess}' and '{answer}' differ in length.")
    spare = [a for g, a in zip(guess, answer, strict=True) if g != a]
    pattern = ""
    for g, a in zip(guess, answer, strict=True):
        if g == a:
            pattern += GREEN
        elif g in spare:
            spare.remove(g)
            pattern += YELLOW
        else:
            pattern += GREY
    return pattern


def with_yellows_moved(word: str, pattern: Pattern, *, to_right: bool) -> Pattern:
    """The same clue, with the yellows of a repeated letter on its first or its last copies."""
    tiles = list(zip(word, pattern, strict=False))
    yellows = Counter(letter for letter, colour in tiles if colour == YELLOW)
    colours = list(pattern)
    for place, (letter, colour) in sorted(enumerate(tiles), reverse=to_right):
        if colour != GREEN:
            colours[place] = YELLOW if yellows[letter] > 0 else GREY
            yellows[letter] -= 1
    return "".join(colours)


def groups(guess: str, candidates: Iterable[str]) -> dict[Pattern, list[str]]:
    """The candidates that share each pattern, in their given order."""
    found: dict[Pattern, list[str]] = {}
    for word in candidates:
        found.setdefault(feedback(guess, word), []).append(word)
    return found


@dataclass(frozen=True, slots=True)
class Clue:
    """A guess and its pattern. Rows that no answer could give are refused.

    One such row is let through: a stray yellow on a copy of a green letter, as in `rigor:ygggg`.
    Players make that slip about a real game, so it counts as a conflict, which can be repaired.
    """

    word: str
    pattern: Pattern

    def __post_init__(self) -> None:
        if not self.word or not set(self.pattern) <= {GREEN, YELLOW, GREY}:
            raise InvalidClueError(
                f"'{self}' is not a clue. Write a word and its colours in g (green), "
                "y (yellow) and b (grey), like crane:bybbg."
            )
        if len(self.word) != len(self.pattern):
            raise InvalidClueError(
                f"'{self.word}' has {wording.count(len(self.word), 'letter')} but "
                f"'{self.pattern}' has {wording.count(len(self.pattern), 'colour')}. "
                "Give one colour for each letter."
            )
        if reason := _why_impossible(self.word, self.pattern):
            raise InvalidClueError(
                f"No word can give {self}: {reason}. Check the colours.", reason=reason
            )

    def __str__(self) -> str:
        return f"{self.word}:{self.pattern}"

    @property
    def solved(self) -> bool:
        """Whether every tile is green."""
        return self.pattern == GREEN * len(self.pattern)

    @property
    def least(self) -> Counter[str]:
        """How many of each letter the answer has at least."""
        return Counter(x for x, colour in self.tiles if colour != GREY)

    @property
    def most(self) -> dict[str, int]:
        """The exact count of each letter that has a grey tile."""
        least = self.least
        return {x: least[x] for x, colour in self.tiles if colour == GREY}

    @property
    def tiles(self) -> list[tuple[str, str]]:
        """Each letter with its colour."""
        return list(zip(self.word, self.pattern, strict=True))

    def fits(self, word: str) -> bool:
        """Whether this word, as the answer, would have given this pattern."""
        return feedback(self.word, word) == self.pattern


class MirroredClue(Clue):
    """A row as shown by a site that turns the last copy of a repeated letter yellow first."""

    def __post_init__(self) -> None:
        Clue(self.word, with_yellows_moved(self.word, self.pattern, to_right=False))

    def fits(self, word: str) -> bool:
        return feedback(self.word[::-1], word[::-1])[::-1] == self.pattern


def repeat_note(clue: Clue) -> str | None:
    """Why one copy of a letter is grey while another is not; players take it for a bug."""
    for letter, count in clue.most.items():
        if count:
            copies = "one" if count == 1 else str(count)
            return f"The answer has only {copies} '{letter}', so the extra copy is grey."
    return None


def _why_impossible(word: str, pattern: Pattern) -> str | None:
    unplaced = [(x, colour) for x, colour in zip(word, pattern, strict=True) if colour != GREEN]
    for letter in dict.fromkeys(x for x, colour in unplaced if colour == YELLOW):
        colours = "".join(colour for x, colour in unplaced if x == letter)
        if GREY + YELLOW in colours:
            return f"of two '{letter}' tiles, the left one turns yellow first"
        has_green = word.count(letter) > len(colours)
        if colours.count(YELLOW) > len(unplaced) - len(colours) and not has_green:
            return f"the yellow '{letter}' has no other place to go"
    return None
