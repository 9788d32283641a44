from itertools import combinations

import pytest

from tests.samples import position
from wordsieve.engine.advice.advisor import advise
from wordsieve.engine.advice.standing import in_order
from wordsieve.engine.results import Suggestion
from wordsieve.words import nyt
from wordsieve.words.past_answers import PastAnswers

NYT = nyt.weighted(PastAnswers.with_shipped({}), 1600)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "boards", "rules"),
    [
        (NYT, ["adieu:bbbyb"], {"mode": "hard"}),
        (NYT, ["tarse:bbbby"], {"mode": "hard", "familiar": True}),
        (NYT, ["crane:bybbg"], {}),
        ("original", ["salet:bbbbb"], {}),
        ("original", ["crane:bybbb", "crane:bbybb"], {}),
        ("original", ["crane:bybbb"], {"absurd": True}),
    ],
)
def test_the_order_follows_the_figures_and_not_the_top(words, boards, rules):
    start = position(words, *boards, **rules)
    many = advise(start, top=30).suggestions
    assert len(many) > 10
    for top in (1, 4, 10, 12):
        assert advise(start, top=top).suggestions == many[:top]
    scores = [s.score for s in many[1:]]
    assert scores == sorted(scores)
    for above, below in combinations(many, 2):
        assert below.gap >= above.gap or below.loss_chance > above.loss_chance


def test_a_guess_never_stands_below_one_that_it_beats():
    def batch(**figures):
        return [Suggestion(word, *pair, True) for word, pair in figures.items()]

    batches = [
        batch(first=(3, 0.001)),
        batch(slow=(3.5, 0), beats=(2.9, 0), risky=(2.5, 0.002)),
        batch(late=(3.2, 0.0005), last=(3.6, 0)),
    ]
    listed = in_order(position("tiny"), batches, 10)
    assert [s.word for s in listed] == ["first", "risky", "slow", "last"]


def test_the_opening_says_what_its_figures_leave_out():
    advice = advise(position(NYT))
    assert "11,689 rare words" in advice.caveat and not advice.certain
    assert "shipped history" not in advice.caveat
    later = nyt.weighted(PastAnswers.with_shipped({1590: "guano"}), 1600)
    assert "shipped history" in advise(position(later)).caveat
    assert advise(position(NYT, "crane:bybbg")).caveat is None
    fixed = advise(position("original"))
    assert fixed.certain and fixed.caveat is None
