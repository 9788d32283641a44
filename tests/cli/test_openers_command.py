import pytest

import wordsieve


def test_letter_scores_as_json(cli):
    first = cli("openers", "--second", "--list", "classroom", "--json").json["first"]
    assert [(o["word"], o["score"], o["second"]) for o in first] == [
        ("soare", 7127, [{"word": "clint", "score": 5150}])
    ]


def test_letter_scores_as_a_table(cli):
    lines = cli("openers", "--second", "--list", "tiny").out.splitlines()[2:]
    assert [line.split() for line in lines] == [
        ["adapt", "34", "cleft", "15"],
        ["leant", "34", "abuts", "13"],
    ]


@pytest.mark.parametrize(
    ("by", "row"),
    [("entropy", "soare 5.886"), ("remaining", "roate 60.425"), ("worst", "aesir 168")],
)
def test_the_well_known_leaders(cli, by, row):
    result = cli("openers", "--by", by, "--top", 1, "--list", "original")
    assert result.out.splitlines()[1].split() == row.split()


def test_a_crowd_of_tied_second_words_is_cut_short(cli):
    assert "and 6 more" in cli("openers", "--by", "worst", "--second", "--list", "tiny").out


def test_the_long_tail_of_nyt_is_left_out_and_that_is_said(cli):
    assert "likely answers" in cli("openers").err


def test_optimal_openers_with_a_reply_to_each_pattern(cli):
    args = "openers", "--by", "optimal", "--top", 11, "--second", "--list", "tiny"
    ranking = cli(*args, "--json").json
    totals = [opener["score"] for opener in ranking["first"]]
    assert (ranking["quality"], len(totals), totals[0]) == ("proven", 11, 10)
    assert totals == sorted(totals)
    for opener in ranking["first"]:
        assert 5 + sum(reply["score"] for reply in opener["second"]) == opener["score"]
    assert f"After {ranking['first'][0]['word']}" in cli(*args).out


def test_no_strategy_exits_1_and_still_prints_its_object(cli):
    result = cli("openers", "--by", "optimal", "--list", "tiny", "--max-guesses", 1, "--json")
    assert (result.code, result.json["first"]) == (1, [])
    assert "No opener is sure to win in 1 guess" in result.err


def test_search_options_are_not_silently_ignored(cli):
    result = cli("openers", "--time-limit", 5)
    assert result.code == 2
    assert "would change nothing" in result.err


def test_with_no_options_it_leads_with_the_best_words(cli):
    lines = cli("openers", "--list", "original").out.splitlines()
    assert lines[0].startswith("SALET is the best first word") and "3.42 guesses" in lines[0]
    assert "best familiar first word" in lines[1] and "letter score" in lines[2]
    reply = cli("openers", "--list", "original", "--json").json
    assert (reply["by"], reply["best"][0]["word"]) == ("letters", "salet")


def test_python_ranks_by_optimal_play_and_refuses_what_would_change_nothing():
    (first, *_) = wordsieve.openers("tiny", by="optimal", mode="hard")
    assert (first.score, first.average) == (10, 2)
    with pytest.raises(wordsieve.WordsieveError, match="mode would change nothing"):
        wordsieve.openers("tiny", mode="hard")
