from dataclasses import replace

import pytest

from wordsieve.words.everyday import absurd_list, by_familiarity, secrets
from wordsieve.words.shipped import english_screened, shipped_list
from wordsieve.words.wordlist import WordList


def test_nyt_draws_no_secret_from_its_long_tail():
    assert secrets(shipped_list("nyt")) == secrets(shipped_list("nyt-2309"))


@pytest.mark.parametrize("length", [4, 5, 6])
def test_slurs_are_legal_guesses_but_never_secrets_and_rank_last(length):
    words = shipped_list("uk", length)
    slurs = english_screened().intersection(words.guesses)
    assert slurs
    assert set(secrets(words)) == set(words.answers) - slurs
    assert set(by_familiarity(words)[-len(slurs) :]) == slurs


def test_innocent_look_alikes_stay():
    assert {"spice", "spike", "spicy", "japes"} <= set(secrets(shipped_list("uk")))


def test_a_players_own_list_is_not_screened():
    own = WordList.of(word for word in english_screened() if len(word) == 5)
    assert secrets(own) == own.answers


def test_answers_come_first_then_common_words_then_the_alphabet():
    words = WordList.of(["zzzzz"], ["aaaaa", "house", "apple"])
    assert by_familiarity(words) == ("zzzzz", "apple", "house", "aaaaa")


@pytest.mark.parametrize("name", ["nyt", "uk", "es", "original"])
def test_a_list_plays_alike_under_any_name(name):
    words = shipped_list(name)
    renamed = replace(words, name="mine")
    assert secrets(renamed) == secrets(words)
    assert absurd_list(renamed).answers == absurd_list(words).answers


def test_absurdle_plays_a_sites_list_whole_and_a_dictionary_in_part():
    assert absurd_list(shipped_list("original")) is shipped_list("original")
    assert absurd_list(shipped_list("nyt")).answers == secrets(shipped_list("nyt-2309"))
    assert absurd_list(WordList.of(["zzzzz"], name="nyt")).answers == ("zzzzz",)
