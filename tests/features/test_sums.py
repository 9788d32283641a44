import pytest

import wordsieve
from wordsieve.features.openers.sums import letter_sums
from wordsieve.request.resolve import ask


def test_the_sum_behind_adapts_34(cli):
    sums = cli("openers", "adapt", "--by", "letters", "--list", "tiny", "--json").json
    assert [letter["points"] for letter in sums["first"]["letters"]] == [6, 3, 9, 3, 13]
    assert (sums["first"]["score"], sums["second"]["word"], sums["second"]["score"]) == (
        34,
        "cleft",
        15,
    )
    shown = cli("openers", "adapt,leant", "--by", "letters", "--list", "tiny").out
    assert "adapt scores 34" in shown and "Then leant scores" in shown


@pytest.mark.slow
@pytest.mark.parametrize("name", ["tiny", "classroom", "nyt"])
def test_the_sums_are_the_scores_of_the_ranking(name):
    for opener in wordsieve.openers(name, top=4, second=True):
        sums = ask(letter_sums, {"list": name, "opening": [opener.word]})
        assert (sums.first.score, sums.second.score) == (opener.score, opener.second[0].score)
