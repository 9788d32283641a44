from collections import Counter
from itertools import product

import pytest
from hypothesis import given

from tests.samples import word_sets
from wordsieve.errors import InvalidClueError
from wordsieve.rules.feedback import Clue, feedback, groups, repeat_note


@pytest.mark.parametrize(
    ("guess", "answer", "pattern"),
    [
        ("geese", "those", "bbbgg"),
        ("added", "dread", "yybyg"),
        ("error", "elder", "gbbbg"),
        ("lolly", "dolly", "bgggg"),
        ("lowly", "dolly", "ygbgg"),
        ("reset", "rebut", "ggbbg"),
        ("sease", "essay", "yyyyb"),
        ("größe", "grüße", "ggbgg"),
    ],
)
def test_repeated_letters(guess, answer, pattern):
    assert feedback(guess, answer) == pattern
    assert Clue(guess, pattern).fits(answer)


@given(word_sets(min_size=2, max_size=2))
def test_each_shared_letter_is_coloured_once_with_yellows_from_the_left(words):
    guess, answer = words
    tiles = list(zip(guess, feedback(guess, answer), strict=True))
    assert [colour == "g" for _, colour in tiles] == list(map(str.__eq__, guess, answer))
    assert Counter(x for x, colour in tiles if colour != "b") == Counter(guess) & Counter(answer)
    for letter in guess:
        assert "by" not in "".join(colour for x, colour in tiles if x == letter and colour != "g")


def test_words_of_different_lengths_are_refused():
    with pytest.raises(InvalidClueError, match="differ in length"):
        feedback("crane", "cranes")


def test_groups_keep_the_given_order():
    assert groups("watch", ["patch", "watch", "batch"]) == {
        "bgggg": ["patch", "batch"],
        "ggggg": ["watch"],
    }


@pytest.mark.parametrize(
    ("word", "pattern", "cause"),
    [
        ("crane", "gyb", "5 letters but 'gyb' has 3 colours"),
        ("crane", "gybbq", "not a clue"),
        ("", "", "not a clue"),
        ("crane", "ggggy", "No word can give crane:ggggy: the yellow 'e' has no other place"),
        ("speed", "bbbyb", "No word can give speed:bbbyb: of two 'e' tiles"),
    ],
)
def test_bad_clues_say_why(word, pattern, cause):
    with pytest.raises(InvalidClueError, match=cause):
        Clue(word, pattern)


@pytest.mark.parametrize("length", [3, 4, 5])
def test_a_clue_is_refused_exactly_when_no_word_can_give_it(length):
    """Every way to repeat letters, against every answer. Only the slip below gets through."""
    shapes = {
        "".join("abcde"[list(dict.fromkeys(word)).index(x)] for x in word)
        for word in product("abcde", repeat=length)
    }
    for word in shapes:
        answers = map("".join, product({*word, "z"}, repeat=length))
        possible = {feedback(word, answer) for answer in answers}
        for pattern in map("".join, product("gyb", repeat=length)):
            try:
                tiles = Clue(word, pattern).tiles
            except InvalidClueError:
                assert pattern not in possible
            else:
                slip = any((x, "g") in tiles for x, colour in tiles if colour == "y")
                assert pattern in possible or slip


def test_a_stray_yellow_on_a_copy_of_a_green_letter_is_kept_for_repair():
    assert not Clue("rigor", "ygggg").fits("vigor")


@given(word_sets(min_size=2, max_size=2))
def test_real_rows_are_accepted_and_bound_the_letter_counts(words):
    guess, answer = words
    clue = Clue(guess, feedback(guess, answer))
    assert clue.least <= Counter(answer)
    assert all(answer.count(letter) == count for letter, count in clue.most.items())
    assert not clue.solved


@pytest.mark.parametrize(
    ("word", "pattern", "note"),
    [
        ("lolly", "bgggg", "The answer has only 2 'l', so the extra copy is grey."),
        ("reset", "ggbbg", "The answer has only one 'e', so the extra copy is grey."),
        ("lowly", "ygbgg", None),
        ("geese", "bbbbb", None),
    ],
)
def test_a_grey_copy_is_explained(word, pattern, note):
    assert repeat_note(Clue(word, pattern)) == note
