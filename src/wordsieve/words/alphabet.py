"""The one place that decides what a letter is."""

import unicodedata
from dataclasses import dataclass


@dataclass(frozen=True)
class Alphabet:
    """How one language's text becomes tiles, each a single code point."""

    lang: str | None = None

    def fold(self, text: str) -> str:
        """The text as tiles: lower case and composed."""
        return unicodedata.normalize("NFC", text.lower())

    def is_word(self, folded: str) -> bool:
        """Whether every tile is a letter."""
        return folded.isalpha()

    def upper(self, folded: str) -> str:
        """The tiles as capitals, one for one."""
        return "".join(x.upper() if len(x.upper()) == 1 else x for x in folded)

    def keyboard(self, letters: str) -> list[str]:
        """These letters as rows of keys."""
        return [letters[start : start + 10] for start in range(0, len(letters), 10)]
