import math
from itertools import product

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


def score(guess, boards, spare):
    hits = np.array([board.get(guess, 0) for board in boards])
    doubts, bits = np.transpose([prospect(guess, board) for board in boards])
    ahead = rollouts.waste_ahead((doubts + hits).prod() - hits.prod(), bits.sum(), len(boards))
    return rollouts.miss_cost(spare) * (1 - hits.sum()) + ahead


def quick_rule(words, boards, spare):
    """The kernel's rule in plain Python: each guess that it may play."""
    tops = [max(board.values()) for board in boards]
    if max(tops) >= 0.9:
        return {word for board in boards for word in board if board[word] > max(tops) - 1e-9}

    def behind(guess):
        followers = [
            (b, w) for b in boards for group in groups(guess, b).values() for w in group[1:]
        ]
        return sum(int(2**16 * board[word]) for board, word in followers)

    tried = [word for board in boards for word in board if board[word] >= max(tops) / 3]
    probe = min(words, key=behind)
    least = min(score(word, boards, spare) for word in tried)
    if least > rollouts.miss_cost(spare) and any(len(groups(probe, b)) > 1 for b in boards):
        tried.append(probe)
        least = min(least, score(probe, boards, spare))
    return {word for word in tried if score(word, boards, spare) < least + 1e-9}


def endings(words, guess, boards, answers, left):
    """The length and luck of a game, for each way to settle the rule's ties."""
    luck = answers.count(guess) - sum(board.get(guess, 0) for board in boards)
    after = []
    for board, answer in zip(boards, answers, strict=True):
        if answer != guess:
            group = groups(guess, board)[feedback(guess, answer)]
            after.append({word: board[word] / sum(map(board.get, group)) for word in group})
    if not after:
        return [(1, luck)]
    hidden = [answer for answer in answers if answer != guess]
    return [
        (1 + length, luck + later)
        for word in quick_rule(words, after, left - 1 - len(after))
        for length, later in endings(words, word, after, hidden, left - 1)
    ]


@given(word_sets(max_size=70, lengths=range(3, 8)), st.integers(0, 99))
def test_prospects_match_a_plain_count(words, seed):
    board, letters = weighed(words[::2], seed), letters_of(words)
    found = rollouts.prospects(letters[::2], np.array([*board.values()]), letters)
    assert pytest.approx(np.array([prospect(word, board) for word in words]), abs=1e-5) == found.T


@given(
    word_sets(min_size=3, max_size=70, lengths=range(3, 6)), st.integers(0, 99), st.integers(0, 7)
)
def test_games_follow_the_quick_rule_and_luck_averages_zero(words, seed, left):
    boards = [weighed(words[:6], seed), weighed(words[-4:], seed + 1)]
    rows = [word for board in boards for word in board]
    weights = np.array([chance for board in boards for chance in board.values()])
    spans = np.array([(0, len(boards[0])), (len(boards[0]), len(rows))])
    columns = np.array([words.index(word) for word in rows])
    layout = rollouts.lay_out(letters_of(words), len(words), columns, weights, spans)
    deals = np.array(list(product(*(range(*span) for span in spans))))
    first = seed % len(words)
    (lengths,), (luck,), _ = rollouts.play_out(layout, np.array([first]), deals, left)
    for game, deal in enumerate(deals):
        possible = endings(words, words[first], boards, [rows[row] for row in deal], left)
        assert pytest.approx((lengths[game], luck[game])) in possible
    assert luck @ weights[deals].prod(axis=1) == pytest.approx(0, abs=1e-9)
