import re
from dataclasses import replace

import pytest

from tests.samples import position
from wordsieve.engine.advice.advisor import choose
from wordsieve.features.hints import HintKind, hints
from wordsieve.words.wordlist import WordList


def texts(*boards, words="original"):
    return [hint.text for hint in hints(position(words, *boards))]


@pytest.mark.parametrize(
    "boards",
    [
        ["crane:bbbbb sloth:gybyb"],
        ["slate:bbyyb watch:bgggg"],
        ["crane:bbbbb sloth:gybyb", "crane:bbyyb sloth:bbbyb"],
    ],
)
def test_four_steps_lead_to_the_best_guess_and_only_the_last_shows_it(boards):
    now = position("original", *boards)
    word, steps = choose(now).upper(), list(hints(now))
    assert [hint.kind for hint in steps] == list(HintKind)
    assert [word in hint.text.upper() for hint in steps] == [False, False, False, True]
    assert re.search(r"with (\w) in it", steps[1].text)[1] in word
    letter, place = re.search(r"Try (\w) as letter (\d)", steps[2].text).groups()
    assert word[int(place) - 1] == letter


def test_hints_tell_what_the_player_does_not_know_yet():
    assert texts("vigor:bgggg") == [
        "One word is left.",
        "Try a word with R in it.",
        "Try R as letter 1.",
        "Try RIGOR.",
    ]


def test_the_count_needs_no_search(monkeypatch):
    monkeypatch.delattr("wordsieve.features.hints.choose")
    assert next(hints(position("original", "crane:bbbbb"))).text == "263 words are left."


def test_the_count_sets_a_long_tail_apart_and_skips_solved_boards():
    words = replace(WordList.of(["bat", "cat", "qat", "hat"]), likely=frozenset({"bat", "cat"}))
    count = next(hints(position(words, "hat:ggg", "hat:bgg")))
    assert count.text == "Board 2: 3 words are left, 2 of them likely."


def test_nothing_follows_a_conflict_or_a_win():
    assert texts("crane:bbbbb cloth:gbbbb") == ["No word fits these clues."]
    assert texts("crane:ggggg") == []
