"""Lists made of the user's own files."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from wordsieve.errors import ReadError, WordListError
from wordsieve.readers.table import quote
from wordsieve.readers.uploads import Upload
from wordsieve.readers.wordfile import WordFile, read_words
from wordsieve.settings import setting
from wordsieve.words.alphabet import Alphabet
from wordsieve.words.wordlist import WordList

CUSTOM = "custom"
USUAL_LENGTH = 5

Words = Mapping[str, float | None]
"""Each legal word with its weight, or with None if it is never the answer."""


@dataclass(frozen=True)
class OwnFiles:
    """A file of answers and perhaps one of guesses, read."""

    answers: WordFile
    guesses: WordFile | None

    @classmethod
    def read(
        cls, answers: Upload, guesses: Upload | None, alphabet: Alphabet, pick: str | None
    ) -> Self:
        """Read both files."""
        first = _read(answers, alphabet, _picks(pick), weighted=True)
        # Where every word is an answer, as in the export of `nyt`, no other guess is left.
        if guesses is None or not guesses.data.strip():
            if guesses is not None:
                first.remarks.append(f"Only its words are legal, as {guesses.name} is empty.")
            return cls(first, None)
        return cls(first, read_guesses(guesses, alphabet, pick))

    def words(self, lengths: Collection[int]) -> tuple[Words, tuple[str, ...]]:
        """The words of these lengths, and notes on how they were read."""
        answers, notes = self.answers.select(lengths)
        guesses, more = self.guesses.select(lengths) if self.guesses else ([], ())
        weights = self.answers.weights or dict.fromkeys(answers, 1.0)
        if zero := [word for word in answers if not weights[word]]:
            if len(zero) == len(answers):
                raise ReadError(
                    f"Every weight in {self.answers.name} is zero; see {setting('pick', 'equal')}."
                )
            notes += (
                f"{self.answers.name}: Words of weight zero are guesses only: {len(zero):,}, "
                f"such as {quote(zero[0])}.",
            )
        return dict.fromkeys(guesses) | {w: weights[w] or None for w in answers}, notes + more


def read_guesses(file: Upload, alphabet: Alphabet, pick: str | None) -> WordFile:
    """A file of guesses. It takes the last pick that it has, so one file can serve twice."""
    return _read(file, alphabet, _picks(pick)[::-1])


def default_length(lengths: Collection[int]) -> int:
    """A list's only length, else five."""
    return min(lengths) if len(lengths) == 1 else USUAL_LENGTH


def usual_length(sizes: Mapping[int, tuple[int, int]]) -> int:
    """Of an added list's lengths and their sizes: five if it has that, else the most answers."""
    return USUAL_LENGTH if USUAL_LENGTH in sizes else max(sizes, key=sizes.__getitem__)


def word_list(name: str, words: Words, alphabet: Alphabet, notes: tuple[str, ...] = ()) -> WordList:
    """A list of words that are folded already and of one length."""
    weights = {word: weight for word, weight in words.items() if weight is not None}
    return WordList(
        name,
        tuple(sorted(weights)),
        tuple(sorted(words)),
        weights if len(set(weights.values())) > 1 else None,
        alphabet,
        notes=notes,
    )


def read_secrets(
    path: Path,
    words: WordList,
    *,
    pick: str | None = None,
    notify: Callable[[str], object] = lambda note: None,
) -> list[str]:
    """A file's words as answers to play, in order and with repeats. `notify` hears its notes."""
    found = _read(Upload.at(path), words.alphabet, _picks(pick))
    secrets, notes = found.select([words.length], repeats=True)
    if unknown := [word for word in secrets if word not in words]:
        raise WordListError(
            f"{found.name} has words that the list '{words.name}' lacks: {len(unknown):,}, such as "
            f"{quote(unknown[0])}. Remove them, or choose another list."
        )
    for note in notes:
        notify(note)
    return secrets


def _read(file: Upload, alphabet: Alphabet, picks: list[str], weighted: bool = False) -> WordFile:
    return read_words(
        file.data, file.name, alphabet, picks=picks, weighted=weighted, affixes=file.affixes
    )


def _picks(pick: str | None) -> list[str]:
    return pick.split(",") if pick else []
