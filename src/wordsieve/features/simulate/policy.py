"""Ways to choose a guess in a simulation: ours, a function of the user's, and a fixed opening."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

from wordsieve.engine.advice.advisor import choose, playable
from wordsieve.engine.position import Position
from wordsieve.engine.results import Strategy
from wordsieve.errors import IllegalGuessError, WordsieveError
from wordsieve.request.opening import next_of_opening
from wordsieve.rules.feedback import Clue
from wordsieve.rules.modes import Mode, violation
from wordsieve.words.wordlist import WordList


@dataclass(frozen=True)
class Situation:
    """All that a strategy may see. On several boards, the first two are the first open board's."""

    clues: tuple[Clue, ...]
    candidates: tuple[str, ...]
    """The answers that fit the clues, alphabetically."""
    boards: tuple[tuple[str, ...], ...] = field(repr=False)
    """The candidates of each open board."""
    words: WordList
    mode: Mode
    guesses_left: int

    @cached_property
    def allowed(self) -> tuple[str, ...]:
        """The guesses that the list and the mode allow."""
        if self.mode is Mode.NORMAL:
            return self.words.guesses
        return tuple(w for w in self.words.guesses if not violation(w, self.clues, self.mode))


OwnStrategy: TypeAlias = Callable[[Situation], str]


@dataclass(frozen=True)
class Policy:
    """A strategy, behind the words of a fixed opening."""

    strategy: Strategy | OwnStrategy
    opening: tuple[str, ...] = ()

    def guess(self, position: Position) -> str:
        """The next word."""
        if word := next_of_opening(position, self.opening):
            return word
        if isinstance(self.strategy, Strategy):
            return choose(position, self.strategy)
        word = self.strategy(_situation(position))
        try:
            if not isinstance(word, str):
                raise WordsieveError(f"{word!r} is not a word.")
            return playable(position, word)
        except WordsieveError as error:
            when = " ".join(map(str, position.clues)) or "no clues"
            raise IllegalGuessError(
                f"The strategy's guess after {when} is refused: {error}"
            ) from None


def _situation(position: Position) -> Situation:
    unsolved = [board for board, solved in enumerate(position.solved) if not solved]
    boards = tuple(position.candidates[board] for board in unsolved)
    clues = position.boards[unsolved[0]]
    return Situation(clues, boards[0], boards, position.words, position.mode, position.guesses_left)
