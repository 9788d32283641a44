import math

import pytest

from wordsieve.errors import InvalidClueError, WordListError
from wordsieve.words.wordlist import WordList


def test_words_are_folded_and_sorted_and_answers_are_legal():
    words = WordList.of(["SLATE", "crane", "Crane"], ["Adieu"])
    assert (words.answers, words.guesses) == (("crane", "slate"), ("adieu", "crane", "slate"))
    assert (words.length, words.letters, words.index["crane"]) == (5, "acdeilnrstu", 1)
    assert "adieu" in words and "audio" not in words
    assert (list(words.trie), list(words.guess_trie)) == ([*words.answers], [*words.guesses])


def test_the_weights_of_two_spellings_add_up():
    words = WordList.of({"cat": 1, "CAT": 2, "dog": 1})
    assert (words.weight("cat"), words.weight("dog")) == (3, 1)


def test_equal_weights_are_no_weights():
    assert WordList.of({"cat": 5, "dog": 5}).weights is None


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ([], "at least one answer"),
        (["cat", "crane"], "differ in length"),
        (["c4t"], "letters only"),
        (["at"], "3 to 11 letters"),
        (["abbreviation"], "3 to 11 letters"),
        *(({"cat": weight}, "above zero") for weight in (0, -1, math.inf, math.nan)),
    ],
)
def test_a_bad_list_says_why(answers, cause):
    with pytest.raises(WordListError, match=cause):
        WordList.of(answers)


def test_the_fingerprint_follows_words_and_weights_but_not_names_or_order():
    plain = WordList.of(["cat", "dog"])
    assert WordList.of(["DOG", "cat"], name="pets").fingerprint == plain.fingerprint
    others = [
        WordList.of(["cat"], ["dog"]),
        WordList.of(["cat", "dog"], ["emu"]),
        WordList.of({"cat": 1, "dog": 2}),
        WordList.of({"cat": 2, "dog": 1}),
    ]
    assert len({words.fingerprint for words in [plain, *others]}) == 5


def test_typed_text_becomes_a_word_that_the_list_need_not_have():
    words = WordList.of(["crane"])
    assert words.word(" SLATE\n") == "slate"
    with pytest.raises(InvalidClueError, match="has 6 letters"):
        words.word("cranes")
    with pytest.raises(InvalidClueError, match="letters only"):
        words.word("cr4ne")
