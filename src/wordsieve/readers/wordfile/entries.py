"""What a word file holds before its words are checked, and a tally of what was left out."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from wordsieve.readers.table import quote

TITLE = "as a title or a phrase"
NOT_LETTERS = "not made of letters"
PICK_ALL = "all"


@dataclass
class Entries:
    """One file being read: what was asked of it, and what has been found."""

    name: str
    picks: tuple[str, ...] = ()
    """The user's answers to whatever is ambiguous, in lower case."""
    weighted: bool = True
    """Whether weights are wanted."""
    symbols: bool = False
    """Whether digits and signs may be tiles."""
    decimal_point: bool = False
    """Whether the form of the file says that 1.234 is less than two."""
    texts: list[str] = field(default_factory=list)
    weights: list[float] | None = None
    left_out: dict[str, list[str]] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)

    def leave_out(self, text: str, reason: str) -> None:
        """Count an entry that is not kept."""
        self.left_out.setdefault(reason, []).append(text)


def tally(left_out: dict[str, list[str]]) -> str:
    """Each reason with its count and an example."""
    parts = []
    for reason, texts in left_out.items():
        if texts:
            example = f"such as {quote(texts[0])}" if len(texts) > 1 else quote(texts[0])
            parts.append(f"{len(texts):,} {reason} ({example})")
    return ", ".join(parts)


def only_length(words: Iterable[str]) -> int | None:
    """The length of these words, if they have just one but for a few strays."""
    lengths = Counter(map(len, words))
    return next((length for length, n in lengths.items() if n >= 0.9 * lengths.total()), None)
