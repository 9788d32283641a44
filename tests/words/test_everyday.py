import pytest

from wordsieve.words.everyday import OFFENSIVE, by_familiarity, secrets
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList


def test_nyt_draws_no_secret_from_its_long_tail():
    assert secrets(shipped_list("nyt")) == secrets(shipped_list("nyt-2309"))


@pytest.mark.parametrize("length", [4, 5, 6])
def test_slurs_are_legal_guesses_but_never_secrets_and_rank_last(length):
    words = shipped_list("uk", length)
    slurs = OFFENSIVE.intersection(words.guesses)
    assert slurs
    assert set(secrets(words)) == set(words.answers) - slurs
    assert set(by_familiarity(words)[-len(slurs) :]) == slurs


def test_innocent_look_alikes_stay():
    assert {"spice", "spike", "spicy", "japes"} <= set(secrets(shipped_list("uk")))


def test_a_players_own_list_is_not_screened():
    own = WordList.of(word for word in OFFENSIVE if len(word) == 5)
    assert secrets(own) == own.answers


def test_answers_come_first_then_common_words_then_the_alphabet():
    words = WordList.of(["zzzzz"], ["aaaaa", "house", "apple"])
    assert by_familiarity(words) == ("zzzzz", "apple", "house", "aaaaa")
