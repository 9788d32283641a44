"""Every error that we raise on purpose. Each message is written for the player."""


class WordsieveError(ValueError):
    """Bad input or usage. `details` are facts that a form can act on, such as `choices`."""

    def __init__(self, message: str = "", **details: object) -> None:
        super().__init__(message)
        self.details = details


class InvalidClueError(WordsieveError):
    """A word or a pattern is malformed, or no answer could give that row."""


class IllegalGuessError(WordsieveError):
    """The game refuses this guess, at no cost to the player."""


class UnknownWordError(IllegalGuessError):
    """The list does not have this word."""


class HardModeError(IllegalGuessError):
    """The guess ignores a clue that the mode makes binding."""


class GameOverError(IllegalGuessError):
    """The game has ended."""


class OutOfTurnError(IllegalGuessError):
    """The game has moved on since the guess was made."""


class NotFoundError(WordsieveError):
    """No such game, job or branch is here."""


class BusyError(WordsieveError):
    """Too much work of this kind is running."""


class WordListError(WordsieveError):
    """A list is unknown, or its words cannot be used."""


class ReadError(WordsieveError):
    """A file or a pasted text cannot be understood."""


class LimitError(WordsieveError):
    """The input is past one of the documented limits."""


class StoreError(WordsieveError):
    """The user's store cannot be read or written."""


class NoSolutionError(WordsieveError):
    """The input is well formed, but nothing satisfies it."""


class NoBoardError(NoSolutionError):
    """An image or a text holds no board."""
