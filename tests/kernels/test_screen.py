import numpy as np
import pytest

from tests.samples import position
from wordsieve import patterns
from wordsieve.engine.position import Position
from wordsieve.engine.search.solver import Solver
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList


def test_the_screen_drops_only_guesses_that_cost_too_much():
    start = position("original", "crane:bbbbb")
    plain, screened = (Solver(start, memo_bytes=2**22) for _ in range(2))
    guesses = [option.guess for option in plain.options()][:8000:25]
    totals = {guess: plain.line(guess).total for guess in guesses}
    beta = sorted(totals.values())[20]
    kept = screened.survivors(guesses, beta)
    assert {guess for guess in guesses if totals[guess] < beta} <= set(kept)
    assert len(kept) < len(guesses) * 2 / 3
    # What it left in the memo misleads no later search.
    assert {guess: screened.line(guess).total for guess in guesses} == totals


@pytest.mark.slow
def test_the_screen_keeps_what_the_plain_counting_bound_keeps():
    whole = shipped_list("original")
    words = WordList.of(whole.answers[::4], whole.guesses[::90])
    guesses = words.guesses[::4]
    table = patterns(words.guesses, words.answers)

    def bound(guess):
        total = len(words.answers) - (guess in words.answers)
        for code in set(codes := table[words.index[guess]]):
            size = (codes == code).sum()
            parts = 1 + (np.diff(np.sort(table[:, codes == code])) > 0).sum(axis=1).max()
            total += 3 * size - (parts if size >= 24 else size) - 1
        return total

    bounds = {guess: bound(guess) for guess in guesses}
    beta = sorted(bounds.values())[len(guesses) // 2]
    kept = Solver(Position.of(words), memo_bytes=2**22).survivors(guesses, beta)
    assert {guess for guess in guesses if bounds[guess] < beta} <= set(kept)
    assert len(kept) < len(guesses) * 3 / 4
