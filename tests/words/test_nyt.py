import pytest

from wordsieve.words.nyt import DEFAULT_SHARES, Kind, shares, weighted
from wordsieve.words.past_answers import PastAnswers
from wordsieve.words.shipped import data_words, shipped_list

FRESH = data_words("nyt-2309-answers")


@pytest.mark.parametrize("history", [PastAnswers(), PastAnswers.with_shipped({1600: "guano"})])
def test_every_legal_word_stays_possible(history):
    words = weighted(history, 2000)
    assert words.answers == shipped_list("nyt").guesses
    assert min(words.weights.values()) > 0
    assert len(words.likely) == 3166


def test_the_order_of_the_classes():
    weight = weighted(PastAnswers(), 2000).weights
    order = ["gland", "guano", "baked", "aahed"]  # Listed, likely, a past tense, the tail.
    assert [weight[word] for word in order] == sorted(map(weight.get, order), reverse=True)
    assert weight["abbot"] > weight["abbes"]
    assert weight["guano"] > weight["loris"] > 5 * weight["kefir"] > 25 * weight["doors"]


def test_a_used_word_is_less_likely_and_a_recent_one_least():
    weight = weighted(PastAnswers(dict(enumerate(FRESH[:1500]))), 1500).weights
    unused, first_year, later, last_week = (weight[FRESH[n]] for n in (2000, 10, 800, 1495))
    assert unused > first_year > later > last_week > 0


def test_shares_follow_the_editor():
    fresh = dict(enumerate(FRESH[:600]))
    repeats = fresh | {600 + day: FRESH[day] for day in range(100)}
    assert shares(PastAnswers(), 0) == pytest.approx(DEFAULT_SHARES)
    assert (
        shares(PastAnswers(fresh), 600)[Kind.EARLY_REPEAT] < DEFAULT_SHARES[Kind.EARLY_REPEAT] / 4
    )
    assert shares(PastAnswers(fresh), 600)[Kind.OBSCURE] > 0.009
    assert shares(PastAnswers(fresh), 600)[Kind.DICTIONARY] > 0.018
    assert shares(PastAnswers(repeats), 700)[Kind.EARLY_REPEAT] > 0.35


def test_a_day_knows_nothing_of_itself_or_later():
    earlier = dict(enumerate(FRESH[:300]))
    everything = PastAnswers.with_shipped(earlier | {300: "zesty", 301: "zonal"})
    assert weighted(everything, 300).weights == weighted(PastAnswers(earlier), 300).weights
    assert weighted(everything, 301).weights != weighted(PastAnswers(earlier), 301).weights


def test_an_answer_of_no_known_day_counts_as_used():
    before, after = (
        weighted(PastAnswers(loose={"gland": 1700}), day).weights for day in (1700, 1701)
    )
    assert before["gland"] == weighted(PastAnswers(), 1700).weights["gland"]
    assert weighted(PastAnswers({1700: "gland"}), 1701).weights["gland"] == pytest.approx(
        after["gland"], rel=0.1
    )


def test_the_commoner_of_two_unused_answers_is_the_likelier():
    weight = weighted(PastAnswers(), 0).weights
    assert weight["house"] > weight["gland"] > weight["ovine"]
