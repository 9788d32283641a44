import pytest

import wordsieve


@pytest.mark.slow
def test_a_pair_played_blind_costs_its_published_total(cli):
    found = cli("openers", "parse,clint", "--list", "classroom", "--json").json
    assert (found["best"], found["quality"]) == ("salet", "proven")
    assert found["expected_guesses"] * 2309 == pytest.approx(8302)
    assert found["cost"] * 2309 == pytest.approx(8302 - 7897)


@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("opening", ["sours", "sours,leant", "adapt,sours,leant"])
def test_the_outlook_is_what_playing_it_gives(ask, opening, mode):
    found = ask("habit", {"list": "tiny", "mode": mode, "opening": opening.split(",")})
    played = wordsieve.simulate("tiny", mode=mode, opener=opening)
    assert found["expected_guesses"] == pytest.approx(played.average)


def test_the_terminal_says_what_it_costs(cli):
    assert "more than" in cli("openers", "sours,", "leant", "--list", "tiny").out
    compared = cli("openers", "sours", "leant,sours", "adept", "--list", "tiny", "--json").json
    openings = [each["opening"] for each in compared["openings"]]
    assert openings == [["sours"], ["leant", "sours"], ["adept"]]
    assert (
        "--second would change nothing" in cli("openers", "sours", "--second", "--list", "tiny").err
    )
