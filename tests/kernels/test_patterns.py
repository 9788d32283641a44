import numpy as np
import pytest
from hypothesis import given

from tests import naive
from tests.samples import word_sets
from wordsieve.engine.scoring import splits
from wordsieve.errors import LimitError
from wordsieve.kernels.patterns import colour, encode, pattern_rows
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList


def letters_of(words):
    return encode(words, "".join(sorted(set("".join(words)))))


@given(word_sets(max_size=70))
def test_the_vector_pattern_is_the_plain_one(words):
    expected = [[naive.pattern_number(guess, answer) for guess in words] for answer in words]
    assert pattern_rows(letters_of(words), letters_of(words)).tolist() == expected


@given(word_sets(min_size=2, max_size=2))
def test_the_scalar_pattern_is_the_plain_one(words):
    digits = (colour(letters_of(words), 0, 1, place) for place in range(len(words[0])))
    assert int("".join(map(str, digits)), 3) == naive.pattern_number(*words)


def test_threads_fill_every_row():
    words = shipped_list("original")
    rows = pattern_rows(encode(words.answers, words.letters), encode(words.guesses, words.letters))
    assert rows[:, -1].tolist() == [naive.pattern_number("zymic", w) for w in words.answers]


def test_too_many_letters_are_refused():
    with pytest.raises(LimitError, match="300 different letters"):
        encode(["abc"], "".join(chr(0x4E00 + n) for n in range(300)))


@given(word_sets(min_size=2))
def test_group_measures_are_the_naive_ones(some):
    weights = {word: 1 + place % 3 for place, word in enumerate(some)}
    words = WordList("any", tuple(sorted(some)), tuple(sorted(some)), weights)
    chances = {word: weight / sum(weights.values()) for word, weight in weights.items()}
    split = splits.split_scores(words, words.answers)
    expected = [naive.measures(guess, chances) for guess in words.guesses]
    assert np.allclose(np.array([split.entropy, split.remaining, split.worst]).T, expected)


def test_a_sample_stands_for_a_large_list(monkeypatch):
    words = shipped_list("original")
    whole = splits.split_scores(words, words.answers)
    monkeypatch.setattr(splits, "MOST_PATTERNS", 1000 * len(words.guesses))
    sample = splits.split_scores(words, words.answers)
    assert (whole.sampled, sample.sampled) == (False, True)
    assert np.abs(sample.entropy - whole.entropy).mean() < 0.1
