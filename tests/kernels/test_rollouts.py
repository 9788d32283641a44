import math
from collections import defaultdict
from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.samples import word_sets
from wordsieve.kernels import rollouts
from wordsieve.kernels.patterns import encode
from wordsieve.rules.feedback import feedback, groups


def letters_of(words):
    return encode(words, "".join(sorted(set("".join(words)))))


def weighed(words, seed):
    """Uneven chances, likeliest first, so that no two guesses tie by accident."""
    weights = np.sort(np.random.default_rng(seed).random(len(words)) ** 2 + 0.01)[::-1]
    return dict(zip(words, weights / weights.sum(), strict=True))


def prospect(guess, board):
    doubt = bits = 0
    for group in groups(guess, board).values():
        mass = sum(board[word] for word in group)
        doubt += mass * (1 - (board[group[0]] / mass) ** 2)
        bits += mass * math.log2(mass / board[group[0]])
    return doubt, bits


def after(guess, deals):
    """The deals that are not yet won, grouped by all that the guess shows."""
    shown = defaultdict(dict)
    for answers, chance in deals.items():
        hidden = tuple(None if answer == guess else answer for answer in answers)
        shown[tuple(answer and feedback(guess, answer) for answer in answers)][hidden] = chance
    return [group for group in shown.values() if any(next(iter(group)))]


def least_total(words, guess, deals):
    """By brute force: the guesses that perfect play takes from this one, summed by chance."""
    return sum(deals.values()) + sum(
        min(least_total(words, word, group) for word in words if after(word, group) != [group])
        for group in after(guess, deals)
    )


@given(word_sets(max_size=70, lengths=range(3, 8)), st.integers(0, 99))
def test_prospects_match_a_plain_count(words, seed):
    board, letters = weighed(words[::2], seed), letters_of(words)
    found = rollouts.prospects(letters[::2], np.array([*board.values()]), letters)
    assert pytest.approx(np.array([prospect(word, board) for word in words]), abs=1e-5) == found.T


def played(words, boards, first, left):
    """Each deal's chance, and the length and the luck of its game."""
    rows = [word for board in boards for word in board]
    weights = np.array([chance for board in boards for chance in board.values()])
    spans = np.array(list(pairwise(np.cumsum([0, *map(len, boards)]))))
    columns = np.array([words.index(word) for word in rows])
    layout = rollouts.lay_out(letters_of(words), len(words), columns, weights, spans)
    deals = np.array(list(product(*(range(*span) for span in spans))))
    (lengths,), (luck,), _ = rollouts.play_out(layout, np.array([words.index(first)]), deals, left)
    return {tuple(rows[row] for row in deal): weights[deal].prod() for deal in deals}, lengths, luck


@given(word_sets(min_size=3, max_size=6), st.integers(0, 99), st.integers(0, 7))
def test_games_never_beat_perfect_play_and_luck_averages_zero(words, seed, left):
    boards = [weighed(words[:4], seed), weighed(words[-3:], seed + 1)]
    first = words[seed % len(words)]
    deals, lengths, luck = played(words, boards, first, left)
    chances = list(deals.values())
    perfect = least_total(words, first, deals)
    assert lengths @ chances >= perfect - 1e-9
    assert luck @ chances == pytest.approx(0, abs=1e-9)
    if all(len(groups(first, board)) == len(board) for board in boards):
        assert lengths @ chances == pytest.approx(perfect)


@pytest.mark.slow
def test_games_find_the_probe_that_escapes_a_trap():
    family = ["bat", "cat", "fat", "hat", "mat", "pat", "rat"]
    words = [*family, "bcf", "hmp", "zzz"]
    deals, lengths, _ = played(words, [dict.fromkeys(family, 1 / 7)], "zzz", 9)
    one_by_one = 1 + np.mean(range(1, 8))
    assert least_total(words, "zzz", deals) - 1e-9 <= lengths.mean() < one_by_one - 1
