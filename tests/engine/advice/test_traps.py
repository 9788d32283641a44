from dataclasses import replace

import pytest

from tests.samples import position
from wordsieve.engine.advice.traps import find_trap, inside_trap
from wordsieve.engine.results import Suggestion
from wordsieve.words.wordlist import WordList

NEAR = "slate:bbyyb"
INSIDE = "slate:bbyyb watch:bgggg"


def suggestions(*words):
    return [Suggestion(word, 3.0, 0.1, possible=True) for word in words]


def test_hard_mode_warns_before_the_player_walks_in_and_names_the_way_round():
    near = position("original", NEAR, mode="hard")
    trap = find_trap(near, suggestions("watch", "tacit", "compt"))
    assert trap.message.startswith("?ATCH: six words, five guesses. Play one, and hard mode may")
    assert trap.escape == "compt" and "COMPT avoids" in trap.message
    assert inside_trap(near) is None


def test_hard_mode_has_no_way_out_once_inside():
    trap = find_trap(position("original", INSIDE, mode="hard"), suggestions("batch", "catch"))
    assert trap.words == ("batch", "catch", "hatch", "match", "patch")
    assert trap.message.startswith("?ATCH: five words, four guesses. Hard mode now lets you")
    assert trap.escape is None


def test_normal_mode_warns_only_inside_where_another_word_can_test_several():
    assert find_trap(position("original", NEAR), ()) is None
    inside = position("original", INSIDE)
    assert find_trap(inside, suggestions("batch", "blimp")).escape == "blimp"
    assert inside_trap(inside).shape == "?atch"


@pytest.mark.parametrize(
    ("boards", "rules"),
    [
        ([""], {"mode": "hard"}),
        ([INSIDE], {"mode": "hard", "max_guesses": 7}),
        ([INSIDE], {"max_guesses": 3}),
        ([INSIDE], {"absurd": True}),
        ([INSIDE, INSIDE], {"max_guesses": 6}),
        ([f"{INSIDE} catch:ggggg"], {}),
        (["crane:bbbbb cloth:gbbbb"], {}),
    ],
)
def test_no_warning_where_it_would_not_help(boards, rules):
    assert find_trap(position("original", *boards, **rules), ()) is None


def test_far_fetched_words_make_no_trap():
    words = WordList.of(f"{letter}atch" for letter in "bcgnr")
    assert find_trap(position(words, INSIDE), ()) is not None
    assert find_trap(position(replace(words, likely={"batch", "catch"}), INSIDE), ()) is None


@pytest.mark.parametrize("risk", [0.0, 0.1])
def test_a_member_is_said_to_be_worth_a_try_only_if_it_risks_nothing(risk):
    first = Suggestion("batch", 2.0, risk, possible=True)
    trap = find_trap(position("original", INSIDE), [first, *suggestions("blimp")])
    assert trap.message.endswith("There is time to try BATCH first.") == (risk == 0)
