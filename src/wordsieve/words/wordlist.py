"""A word list: what may be guessed, what may be the answer, and how likely each is."""

import hashlib
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Self

from wordsieve.errors import InvalidClueError, UnknownWordError, WordListError
from wordsieve.rules.feedback import LENGTHS
from wordsieve.wording import count
from wordsieve.words.alphabet import Alphabet
from wordsieve.words.trie import Trie


@dataclass(frozen=True, eq=False, repr=False)
class WordList:
    """Words of one length, folded and sorted. `of` makes one from any words."""

    name: str = field(compare=False)
    """For showing and for storing. What a list does comes from its other fields."""
    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    """Every legal guess, the answers included."""
    weights: Mapping[str, float] | None = None
    """Each answer's relative chance; None when all are equal."""
    alphabet: Alphabet = field(default_factory=Alphabet)
    likely: frozenset[str] = frozenset()
    """On a list with a long tail, the answers that advice must never lose."""
    notes: tuple[str, ...] = field(default=(), compare=False)
    """What the user should hear about how the list was made."""
    dated: bool = False
    """Whether NYT's past answers bear on it, so that its weights change from day to day."""
    open: bool = False
    """Whether it only stands in for a site's own list, so that the answer may be missing."""
    prefers_familiar: bool = False
    """Whether advice keeps to familiar words unless the player says otherwise."""
    drawn: tuple[str, ...] = ()
    """If the answers are a whole dictionary, those fit to be a secret. Absurdle plays only them."""
    screened: frozenset[str] = frozenset()
    """Words that stay legal and may be the answer, but that no game draws or shows unasked."""
    spellings: Mapping[str, str] = field(default_factory=dict)
    """How people write each word whose accents the tiles drop."""
    credit: tuple[str, ...] = ()
    """Lines that must go with any copy of the words."""
    familiar: frozenset[str] = frozenset()
    """If known, the likely words that any site accepts: no name, loanword or conjugated verb."""

    def __post_init__(self) -> None:
        if self.weights and max(self.weights.values()) > 1e290:
            raise WordListError("A weight is too large to add up. Scale them all down.")

    @classmethod
    def of(
        cls,
        answers: Iterable[str] | Mapping[str, float],
        guesses: Iterable[str] = (),
        *,
        name: str = "custom",
        lang: str | None = None,
    ) -> Self:
        """A checked list. Give the answers as a mapping to weigh them."""
        alphabet = Alphabet(lang)
        weights: dict[str, float] = {}
        if isinstance(answers, Mapping):
            for text, weight in answers.items():
                if not 0 < weight < math.inf:
                    raise WordListError(f"The weight of '{text}' must be a number above zero.")
                word = alphabet.fold(text)
                weights[word] = weights.get(word, 0) + weight
        else:
            weights = dict.fromkeys(map(alphabet.fold, answers), 1)
        legal = sorted({*weights, *map(alphabet.fold, guesses)})
        if not weights:
            raise WordListError("A list needs at least one answer.")
        _check_words(legal, alphabet)
        unequal = len(set(weights.values())) > 1
        return cls(
            name, tuple(sorted(weights)), tuple(legal), weights if unequal else None, alphabet
        )

    def __repr__(self) -> str:
        return f"<WordList {self.name}: {len(self.answers)} answers, {len(self.guesses)} guesses>"

    def __contains__(self, word: object) -> bool:
        return word in self.index

    @property
    def length(self) -> int:
        """Letters in each word."""
        return len(self.answers[0])

    @cached_property
    def letters(self) -> str:
        """Every letter that the list uses, sorted."""
        return "".join(sorted(set("".join(self.guesses))))

    @cached_property
    def index(self) -> Mapping[str, int]:
        """Each legal word's place in `guesses`."""
        return {word: place for place, word in enumerate(self.guesses)}

    @cached_property
    def trie(self) -> Trie:
        """The answers, ready to prune."""
        return _trie(self.answers)

    @cached_property
    def guess_trie(self) -> Trie:
        """Every legal word, ready to prune."""
        return _trie(self.guesses)

    @cached_property
    def fingerprint(self) -> str:
        """A digest of the words and weights, the same wherever they came from."""
        # Sums differ in their last digits between Python versions.
        weights = [f"{self.weights[w]:.11e}" for w in self.answers] if self.weights else []
        text = "\n".join(map(" ".join, (self.answers, self.guesses, weights)))
        return hashlib.sha256(text.encode()).hexdigest()[:32]

    def weight(self, answer: str) -> float:
        """An answer's relative chance."""
        return self.weights[answer] if self.weights else 1

    def written(self, word: str) -> str:
        """A word with the accents that its tiles drop."""
        return self.spellings.get(word, word)

    def spellings_of(self, words: Iterable[str]) -> dict[str, str]:
        """Those of `words` that are written with accents, each with its spelling."""
        return {word: self.spellings[word] for word in words if word in self.spellings}

    def in_capitals(self, word: str) -> str:
        """A word as a sentence shows it: in capitals, with its accents."""
        return self.alphabet.upper(self.written(word))

    def decent(self, some: Iterable[str]) -> list[str]:
        """These words less the screened ones, unless there are no others."""
        some = list(some)
        return [word for word in some if word not in self.screened] or some

    def without(self, refused: frozenset[str]) -> "WordList":
        """The list less these words."""
        return self if self.index.keys().isdisjoint(refused) else _without(self, refused)

    def starting_with(self, text: str) -> "WordList":
        """The list of a game that gives the first letter. Its name ends in it, as `fr:p` does."""
        letter = self.alphabet.fold(text.strip())
        if len(letter) != 1:
            raise WordListError(f"The first letter must be one letter, not {text[:40]!r}.")
        return _starting_with(self, letter)

    def legal(self, text: str) -> str:
        """Typed text as one of this list's guesses."""
        if (word := self.word(text)) not in self:
            raise UnknownWordError(f"'{word}' is not in the word list.")
        return word

    def word(self, text: str) -> str:
        """Typed text as a word of this list's length. The list need not have it."""
        word = self.alphabet.fold(text.strip())
        if not self.alphabet.is_word(word):
            raise InvalidClueError(f"'{text.strip()}' is not a word: use letters only.")
        if len(word) != self.length:
            raise InvalidClueError(
                f"'{word}' has {count(len(word), 'letter')}, "
                f"but the words of this list have {self.length}."
            )
        return word


# Lists that differ only in their weights, such as `nyt` on two days, share one trie.
_trie = lru_cache(maxsize=4)(Trie)


@lru_cache(maxsize=4)
def _without(words: WordList, refused: frozenset[str]) -> WordList:
    answers = tuple(word for word in words.answers if word not in refused)
    if not answers:
        raise WordListError("Every answer of this list is among the words to avoid.")
    guesses = tuple(word for word in words.guesses if word not in refused)
    drawn = tuple(word for word in words.drawn if word not in refused)
    likely = words.likely - refused
    return replace(words, answers=answers, guesses=guesses, likely=likely, drawn=drawn)


@lru_cache(maxsize=4)
def _starting_with(words: WordList, letter: str) -> WordList:
    if not any(word[0] == letter for word in words.answers):
        raise WordListError(f"No answer of {words.length} letters starts with {letter!r}.")
    kept = words.without(frozenset(word for word in words.guesses if word[0] != letter))
    return replace(kept, name=f"{words.name}:{letter}")


def _check_words(words: list[str], alphabet: Alphabet) -> None:
    for word in words:
        if not alphabet.is_word(word):
            raise WordListError(f"'{word}' is not a word: a list holds letters only.")
        if len(word) != len(words[0]):
            raise WordListError(f"'{words[0]}' and '{word}' differ in length; a list has just one.")
    if len(words[0]) not in LENGTHS:
        raise WordListError(
            f"Words have {LENGTHS[0]} to {LENGTHS[-1]} letters; '{words[0]}' has {len(words[0])}."
        )
