import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.samples import word_sets
from wordsieve.engine.results import Suggestion
from wordsieve.features.review.grades import luck, skill
from wordsieve.rules.feedback import groups
from wordsieve.words.wordlist import WordList


def outlook(guesses, loss=0.0):
    return Suggestion("crane", guesses, loss, possible=True)


@pytest.mark.parametrize(
    ("guesses", "score"), [(2.9, 99), (3 + 1e-12, 99), (3.001, 98), (3.1, 89), (4, 0), (5, 0)]
)
def test_only_the_best_gets_99_and_a_wasted_turn_gets_0(guesses, score):
    assert skill(outlook(guesses), outlook(3), 5) == score


def test_a_quicker_but_riskier_guess_is_not_the_best():
    assert skill(outlook(2.8, loss=0.2), outlook(3), 5) == 40
    assert skill(outlook(2.8, loss=0.001), outlook(3), 5) == 98


@pytest.mark.parametrize(("chance", "score"), [(0.03, 99), (0.02, 66), (0, 0)])
def test_the_last_guess_is_judged_by_its_share_of_the_best_chance(chance, score):
    assert skill(outlook(2 - chance, 1 - chance), outlook(1.97, 0.97), 1) == score


@pytest.mark.parametrize(
    ("answers", "pattern", "score"),
    [
        (["batch"], "ggggg", 50),
        (["batch", "catch"], "ggggg", 74),
        (["batch", "catch"], "bgggg", 25),
        (["batch", "catch", "patch", "spilt"], "bbybb", 62),
        ({"batch": 1, "catch": 9}, "ggggg", 94),
        (["catch"], "bbbbb", 0),
        (["catch"], "ggggg", 99),
    ],
)
def test_luck_places_a_result_among_those_that_were_possible(answers, pattern, score):
    words = WordList.of(answers)
    assert luck(words, groups("batch", words.answers), pattern) == score


def test_a_group_with_one_clear_favourite_is_luckier_than_an_even_one():
    words = WordList.of({"catch": 98, "hatch": 1, "patch": 1, "spilt": 50, "stilt": 50})
    split = groups("batch", words.answers)
    assert luck(words, split, "bgggg") > luck(words, split, "bbybb")


@given(word_sets(lengths=[3, 4]), st.lists(st.integers(1, 50), min_size=25, max_size=25))
def test_luck_averages_out_for_any_guess(pool, weights):
    words = WordList.of(dict(zip(pool, weights, strict=False)))
    split = groups(pool[0], words.answers)
    total = sum(luck(words, split, p) * sum(map(words.weight, group)) for p, group in split.items())
    assert total / sum(map(words.weight, words.answers)) == pytest.approx(49.5, abs=0.501)
