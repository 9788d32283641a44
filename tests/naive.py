"""The slow, obvious twins of the kernels. They use the rules and nothing else."""

import math
from functools import cache

from wordsieve.rules.feedback import Clue, feedback, groups
from wordsieve.rules.modes import Mode, violation


def pattern_number(guess, answer):
    return int(feedback(guess, answer).translate(str.maketrans("byg", "012")), 3)


def measures(guess, chances):
    """Entropy, expected words left and largest group, for candidates with these chances."""
    split = [(len(g), sum(chances[w] for w in g)) for g in groups(guess, chances).values()]
    return (
        -sum(chance * math.log2(chance) for _, chance in split),
        sum(size * chance for size, chance in split),
        max(size for size, _ in split),
    )


def totals(position, stake=lambda word: math.inf):
    """Each legal guess's least total, by trying everything.

    A lost word counts one guess past the limit, and its stake.
    """
    words, mode = position.words, position.mode

    def narrowed(legal, clues):
        return tuple(word for word in legal if violation(word, clues, mode) is None)

    def with_guess(guess, candidates, legal, left):
        total = sum(map(words.weight, candidates))
        for pattern, group in groups(guess, candidates).items():
            if group != [guess]:
                later = legal if mode is Mode.NORMAL else narrowed(legal, [Clue(guess, pattern)])
                total += least(tuple(group), later, left - 1)
        return total

    @cache
    def least(candidates, legal, left):
        if left == 0:
            return sum(words.weight(word) + stake(word) for word in candidates)
        return min(with_guess(guess, candidates, legal, left) for guess in legal)

    legal = narrowed(words.guesses, position.clues)
    return {g: with_guess(g, position.candidates[0], legal, position.guesses_left) for g in legal}
