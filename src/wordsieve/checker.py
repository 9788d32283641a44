"""Check a certificate that no strategy needs fewer guesses in total. This file needs only NumPy.

A lemma says: to find each of these words takes at least this many guesses in total. It holds if
every legal guess leads to such a total, counting one for each word and then a bound for each group
that the guess leaves. A group's bound is that of an earlier lemma on the same words, or comes from
counting. docs/formats.md has the format.

Counting: of n words, one may be found with the next guess, and one from each other group with the
guess after. The rest take three or more. That makes 3n less the guess's *savings*: one for each of
its patterns, and one more if it can win. It is never less than 2n - 1.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

FORMAT, VERSION = "wordsieve-certificate", 1
LONGEST_OPENING = 60
"""No game of wordsieve's has more guesses."""

Group: TypeAlias = tuple[int, ...]
"""Places in the list of answers, in rising order."""


class Unproven(ValueError):
    """The certificate is damaged, or it does not show what it claims."""


def patterns(guesses: NDArray[np.uint32], answer: NDArray[np.uint32]) -> NDArray[np.int32]:
    """The colours of each guess as a number: 0 is all green. `guesses` has a row for each tile."""
    missed = guesses != answer[:, None]
    number = np.zeros(guesses.shape[1], np.int32)
    for tile, letters in enumerate(guesses):
        # A letter is yellow while the answer has copies that no green or earlier yellow has taken.
        spare = ((answer[:, None] == letters) & missed).sum(axis=0, dtype=np.int8)
        taken = ((guesses[:tile] == letters) & missed[:tile]).sum(axis=0, dtype=np.int8)
        number = 3 * number + missed[tile] + (missed[tile] & (taken >= spare))
    return number


class Bounds:
    """What has been shown so far about the groups of one list's answers."""

    def __init__(self, answers: Sequence[str], guesses: Sequence[str]) -> None:
        self.lemmas: dict[Group, int] = {}
        guess_letters, answer_letters = (
            np.array([[ord(letter) for letter in word] for word in words], np.uint32)
            for words in (guesses, answers)
        )
        by_tile = np.ascontiguousarray(guess_letters.T)
        kind = np.min_scalar_type(3 ** len(by_tile))
        self._patterns = np.empty((len(answers), len(guesses)), kind)
        for place, answer in enumerate(answer_letters):
            self._patterns[place] = patterns(by_tile, answer)

    def of(self, group: Group, most_saved: int | None = None) -> int:
        """The best bound known for a group, given the most that a guess can save on it."""
        counted = 0 if most_saved is None else 3 * len(group) - most_saved
        return max(self.lemmas.get(group, 0), counted, 2 * len(group) - 1)

    def split(self, group: Group, guess: int) -> list[Group]:
        """The groups that a guess leaves, without the word that it finds."""
        parts: dict[int, list[int]] = {}
        for answer, pattern in zip(group, self._patterns[group, guess].tolist(), strict=True):
            parts.setdefault(pattern, []).append(answer)
        return [tuple(part) for pattern, part in parts.items() if pattern != 0]

    def rivals(self, group: Group, bound: int) -> tuple[list[int], int]:
        """The guesses that counting alone does not bring up to a bound, and the most saved.

        No guess saves more on a part of the group than that.
        """
        colours = self._patterns[list(group)].T.astype(np.int32, order="C")
        colours.sort()
        kinds = 1 + np.count_nonzero(colours[:, 1:] != colours[:, :-1], axis=1)
        savings = kinds + (colours[:, 0] == 0)
        # A guess that saves just one leaves the group whole, and is no part of a best strategy.
        short = (savings > 1) & (3 * len(group) - savings < bound)
        return np.flatnonzero(short).tolist(), int(savings.max())

    def total(self, parts: list[Group], size: int, most_saved: int) -> int:
        """The bound for a guess that splits `size` words into these parts."""
        return size + sum(self.of(part, most_saved) for part in parts)


def check(certificate: Any, answers: Sequence[str], guesses: Sequence[str]) -> int:
    """The bound that a parsed certificate proves. `guesses` includes the answers."""
    match certificate:
        case {"opening": list(opening), "bound": int(claim), "lemmas": list(lemmas)}:
            if (certificate.get("format"), certificate.get("version")) != (FORMAT, VERSION):
                raise Unproven(f"It is not version {VERSION} of the format {FORMAT}")
        case _:
            raise Unproven("It lacks its opening, its bound or its lemmas")
    if len(opening) > LONGEST_OPENING:
        raise Unproven(
            f"Its opening has {len(opening):,} words, and the limit is {LONGEST_OPENING}"
        )
    for word in opening:
        if word not in guesses:
            raise Unproven(f"Its opening {word!r:.30} is not a legal guess")

    bounds, places = Bounds(answers, guesses), {word: at for at, word in enumerate(answers)}
    for number, lemma in enumerate(lemmas, 1):
        bound, group = _lemma(lemma, number, places)
        if bound <= bounds.of(group):
            continue  # It is known already, so a lemma that is repeated costs nothing.
        rivals, most_saved = bounds.rivals(group, bound)
        for guess in rivals:
            if (total := bounds.total(bounds.split(group, guess), len(group), most_saved)) < bound:
                raise Unproven(
                    f"Lemma {number} claims {bound}, but shows only {total} for '{guesses[guess]}'"
                )
        bounds.lemmas[group] = bound

    total, groups = 0, [tuple(places.values())]
    for guess in map(guesses.index, opening):
        total += sum(map(len, groups))
        groups = [part for group in groups for part in bounds.split(group, guess)]
    total += sum(map(bounds.of, groups))
    if total < claim:
        raise Unproven(f"It claims {claim}, but its lemmas show only {total} for these answers")
    return claim


def _lemma(lemma: Any, number: int, places: dict[str, int]) -> tuple[int, Group]:
    match lemma:
        case [int(bound), str(words)] if words.split():
            for word in words.split():
                if word not in places:
                    raise Unproven(f"Lemma {number} names {word!r:.30}, which cannot be the answer")
            return bound, tuple(sorted({places[word] for word in words.split()}))
    raise Unproven(f"Lemma {number} is not a bound and its words")
