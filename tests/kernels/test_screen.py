import pytest

from tests.samples import position
from wordsieve.engine.search.solver import Solver


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_the_screen_drops_only_guesses_that_cost_too_much(mode):
    start = position("original", "crane:bbbbb", mode=mode)
    plain, screened = (Solver(start, memo_bytes=2**22) for _ in range(2))
    guesses = [option.guess for option in plain.options()][:6000:50]
    totals = {guess: plain.line(guess).total for guess in guesses}
    beta = sorted(totals.values())[20]
    kept = screened.survivors(guesses, beta)
    assert {guess for guess in guesses if totals[guess] < beta} <= set(kept)
    assert len(kept) < len(guesses) * 2 / 3
    # What it left in the memo misleads no later search.
    assert {guess: screened.line(guess).total for guess in guesses} == totals
