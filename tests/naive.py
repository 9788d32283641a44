"""The slow, obvious twins of the kernels. They use the rules and nothing else."""

import math
from functools import cache

from wordsieve.rules.feedback import Clue, feedback, groups
from wordsieve.rules.modes import Mode, violation
from wordsieve.words.everyday import by_familiarity
from wordsieve.words.familiar import familiar_words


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

    A lost word counts one guess past the limit, and its stake. With familiar words, the likeliest
    candidate may be played too, and on the last turn any.
    """
    words, mode = position.words, position.mode
    order = {word: place for place, word in enumerate(by_familiarity(words))}

    def narrowed(legal, clues):
        return tuple(word for word in legal if violation(word, clues, mode) is None)

    def choices(candidates, legal, left):
        if not position.familiar:
            return legal
        likeliest = min(candidates, key=lambda word: (-words.weight(word), order[word]))
        return {likeliest, *legal, *(candidates if left == 1 else ())}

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
        return min(with_guess(g, candidates, legal, left) for g in choices(candidates, legal, left))

    wanted = sorted(familiar_words(words)) if position.familiar else words.guesses
    root = position.candidates[0], narrowed(wanted, position.clues), position.guesses_left
    return {guess: with_guess(guess, *root) for guess in choices(*root)}
