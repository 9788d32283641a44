import pytest
from hypothesis import given

from tests.samples import clues, word_sets
from wordsieve.errors import WordsieveError
from wordsieve.rules.feedback import Clue, feedback
from wordsieve.rules.modes import Mode, violation


@pytest.mark.parametrize(
    ("rows", "guess", "hard", "strict"),
    [
        ("cecum:gbybb", "candy", *["the guess must contain 'c' twice"] * 2),
        ("tarse:bgbby", "pagle", None, "letter 5 cannot be 'e'"),
        ("tarse:bgbby", "tarse", None, "the answer has no 't'"),
        ("tarse:bgbby", "below", *["letter 2 must be 'a'"] * 2),
        ("sease:yyyyb", "essay", None, None),
        ("geese:bbbgg", "tense", None, "the answer has 'e' only once"),
        ("crane:ybbbb moist:bbbbb", "bulky", *["the guess must contain 'c'"] * 2),
    ],
)
def test_each_mode_says_why_it_refuses(rows, guess, hard, strict):
    assert [violation(guess, clues(rows), mode) for mode in Mode] == [None, hard, strict]


@given(word_sets(min_size=3))
def test_strict_allows_exactly_the_words_that_fit_and_hard_allows_those_too(words):
    answer, *played = words[:3]
    rows = [Clue(word, feedback(word, answer)) for word in played]
    for known in (rows[:1], rows):
        for word in words:
            fits = all(clue.fits(word) for clue in known)
            assert (violation(word, known, Mode.STRICT) is None) == fits
            assert not fits or violation(word, known, Mode.HARD) is None


def test_an_unknown_mode_lists_the_real_ones():
    with pytest.raises(WordsieveError, match="normal, hard or strict"):
        Mode("ultra")
