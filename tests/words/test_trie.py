import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from tests.samples import clues, word_sets
from wordsieve.errors import InvalidClueError
from wordsieve.rules.feedback import LENGTHS, Clue, feedback
from wordsieve.words.shipped import shipped_list
from wordsieve.words.trie import Trie


@pytest.mark.parametrize("length", LENGTHS)
@settings(max_examples=15)
@given(data=st.data())
def test_it_keeps_exactly_the_words_that_reproduce_every_clue(length, data):
    words = data.draw(word_sets(min_size=4, lengths=[length]))
    trie = Trie(sorted(words))
    for answer in words[:4]:
        rows = [Clue(guess, feedback(guess, answer)) for guess in words[-3:]]
        for known in (rows[:1], rows):
            fitting = [word for word in sorted(words) if all(c.fits(word) for c in known)]
            assert list(trie.pruned(known)) == fitting
    assert list(trie) == sorted(words)


@given(word_sets(min_size=4, lengths=[3, 4]), st.text("gyb", min_size=4, max_size=4))
def test_it_agrees_with_feedback_on_mistaken_colours_too(words, colours):
    try:
        clue = Clue(words[0], colours[: len(words[0])])
    except InvalidClueError:
        reject()
    assert list(Trie(sorted(words)).pruned([clue])) == sorted(filter(clue.fits, words))


def test_a_grey_copy_caps_the_count_and_does_not_ban_the_letter():
    assert "essay" in shipped_list("original").trie.pruned(clues("sease:yyyyb"))


def test_a_real_position():
    assert len(list(shipped_list("original").trie.pruned(clues("crane:bbbbb")))) == 263


def test_nodes_say_whether_they_end_a_possible_word():
    middle = Trie(["cab", "cat"]).pruned(clues("bat:bgg")).children["c"].children["a"]
    assert (middle.word, middle.possible, list(middle.children)) == (None, False, ["t"])
    assert (middle.children["t"].word, middle.children["t"].possible) == ("cat", True)


def test_an_empty_trie_can_be_pruned_again():
    assert list(Trie(["cat"]).pruned(clues("cat:bbb dog:bbb"))) == []
