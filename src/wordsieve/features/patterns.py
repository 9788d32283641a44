"""The table of patterns, for those who write a strategy of their own."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from wordsieve.errors import WordsieveError
from wordsieve.rules.feedback import LENGTHS
from wordsieve.words.alphabet import Alphabet

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def patterns(guesses: Sequence[str], answers: Sequence[str]) -> "NDArray[np.unsignedinteger[Any]]":
    """The pattern of each guess for each answer, [guess, answer], as numbers in base 3."""
    from wordsieve.kernels.patterns import encode, pattern_rows

    fold = Alphabet().fold
    asked, hidden = list(map(fold, guesses)), list(map(fold, answers))
    lengths = set(map(len, asked + hidden))
    if not asked or not hidden or len(lengths) > 1 or not lengths <= set(LENGTHS):
        raise WordsieveError("Give at least one guess and one answer, all of one length, 3 to 11.")
    letters = "".join(sorted(set("".join(asked + hidden))))
    return pattern_rows(encode(hidden, letters), encode(asked, letters)).T
