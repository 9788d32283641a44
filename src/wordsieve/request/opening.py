"""A player's fixed first words."""

from collections.abc import Sequence

from wordsieve.engine.position import Position
from wordsieve.errors import WordsieveError
from wordsieve.rules.modes import violation
from wordsieve.words.wordlist import WordList


def opening_of(words: WordList, opener: Sequence[str]) -> tuple[str, ...]:
    """The legal words of texts such as `adieu,story`."""
    opening = tuple(map(words.legal, " ".join(opener).replace(",", " ").split()))
    if len(set(opening)) < len(opening):
        raise WordsieveError("An opening plays each word once. Leave out the repeat.")
    return opening


def next_of_opening(position: Position, opening: Sequence[str]) -> str | None:
    """The opening's next word that may be played, for as long as the game has kept to it."""
    if not set(position.played) <= set(opening):
        return None
    waiting = (word for word in opening if word in position.words and word not in position.played)
    return next((w for w in waiting if not violation(w, position.clues, position.mode)), None)
