"""The referee, for any number of boards. One board is the ordinary game."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Protocol, Self

from wordsieve.errors import (
    GameOverError,
    HardModeError,
    InvalidClueError,
    UnknownWordError,
    WordsieveError,
)
from wordsieve.rules.feedback import GREEN, GREY, YELLOW, Clue, Pattern, groups
from wordsieve.rules.modes import Mode, violation

MAX_BOARDS = 32
MAX_GUESSES = 60


class Variant(Enum):
    """The kinds of game."""

    ORDINARY = auto()
    ABSURD = auto()
    """The game never commits to an answer, as in Absurdle."""
    SEVERAL = auto()
    """Each guess goes on several boards, as in Quordle."""

    @classmethod
    def of(cls, boards: int, absurd: bool) -> "Variant":
        """The kind of game that these options ask for."""
        return cls.ABSURD if absurd else cls.SEVERAL if boards > 1 else cls.ORDINARY


class Vocabulary(Protocol):
    """What the referee needs to know of a word list."""

    @property
    def answers(self) -> Sequence[str]: ...

    def legal(self, text: str) -> str: ...


def guess_limit(boards: int, mode: Mode, max_guesses: int | None) -> int:
    """How many guesses a game allows. Raises unless the settings make a game."""
    if not 1 <= boards <= MAX_BOARDS:
        raise WordsieveError(f"A game has 1 to {MAX_BOARDS} boards, not {boards}.")
    if boards > 1 and mode is not Mode.NORMAL:
        raise WordsieveError(
            f"Several boards cannot be played in {mode} mode: their clues would contradict "
            "each other. Use normal mode."
        )
    if max_guesses is None:
        return boards + 5
    if not 1 <= max_guesses <= MAX_GUESSES:
        raise WordsieveError(f"A game allows 1 to {MAX_GUESSES} guesses, not {max_guesses}.")
    return max_guesses


def absurd_rank(pattern: Pattern, size: int) -> tuple[int, int, int, Pattern]:
    """The absurd game keeps the group that sorts first: largest, then least colourful."""
    return -size, pattern.count(GREEN), pattern.count(YELLOW), pattern


class Game:
    """A game in progress: one answer, or one for each board."""

    def __init__(
        self,
        words: Vocabulary,
        answers: str | Sequence[str],
        *,
        mode: Mode | str = Mode.NORMAL,
        max_guesses: int | None = None,
    ) -> None:
        secrets = [answers] if isinstance(answers, str) else answers
        self.words = words
        self.mode = Mode(mode)
        self.max_guesses = guess_limit(len(secrets), self.mode, max_guesses)
        # A board hides a pool of words: one ordinarily, all that still fit in the absurd game.
        self._pools = [[self._listed(secret)] for secret in secrets]
        self._boards: list[list[Clue]] = [[] for _ in secrets]

    @classmethod
    def absurd(
        cls, words: Vocabulary, *, mode: Mode | str = Mode.NORMAL, max_guesses: int | None = None
    ) -> Self:
        """A game that never commits to an answer: each guess leaves the largest group."""
        game = cls(words, words.answers[0], mode=mode, max_guesses=max_guesses)
        game._pools = [list(words.answers)]
        return game

    def guess(self, text: str) -> tuple[Pattern | None, ...]:
        """Play a word. Returns each board's pattern, and None for a board already solved."""
        if self.over:
            raise GameOverError("The game is over.")
        word = self._listed(text)
        if reason := violation(word, self._boards[0], self.mode):
            raise HardModeError(f"{self.mode.capitalize()} mode: {reason}.")
        return tuple(
            None if solved else self._reveal(board, word)
            for board, solved in enumerate(self.solved)
        )

    @property
    def boards(self) -> tuple[tuple[Clue, ...], ...]:
        """Each board's clues. A solved board takes no more."""
        return tuple(map(tuple, self._boards))

    @property
    def guesses(self) -> tuple[str, ...]:
        """The words played so far."""
        return tuple(clue.word for clue in max(self._boards, key=len))

    @property
    def solved(self) -> tuple[bool, ...]:
        """Whether each board is solved."""
        return tuple(bool(clues) and clues[-1].solved for clues in self._boards)

    @property
    def won(self) -> bool:
        """Whether every board is solved."""
        return all(self.solved)

    @property
    def over(self) -> bool:
        """Whether the game is won or out of guesses."""
        return self.won or len(self.guesses) >= self.max_guesses

    @property
    def answers(self) -> tuple[str, ...]:
        """Each board's answer; in the absurd game, one word that fits."""
        return tuple(pool[0] for pool in self._pools)

    def _listed(self, text: str) -> str:
        try:
            return self.words.legal(text)
        except InvalidClueError as error:
            raise UnknownWordError(str(error)) from None

    def _reveal(self, board: int, word: str) -> Pattern:
        split = groups(word, self._pools[board])
        pattern = min(split, key=lambda p: absurd_rank(p, len(split[p])))
        self._pools[board] = split[pattern]
        self._boards[board].append(Clue(word, pattern))
        return pattern


def known_letters(clues: Sequence[Clue]) -> dict[str, str]:
    """The best colour that each letter has shown, for a keyboard."""
    tiles = [tile for clue in clues for tile in clue.tiles]
    return dict(sorted(tiles, key=lambda tile: (GREY, YELLOW, GREEN).index(tile[1])))
