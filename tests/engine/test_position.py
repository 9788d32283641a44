import pytest

from tests.samples import clues, position
from wordsieve.errors import WordsieveError


def test_the_start_of_a_game():
    start = position("tiny")
    assert (start.clues, start.played, start.guesses_left, start.solved) == ((), (), 6, (False,))
    assert start.candidates == (start.words.answers,)


def test_words_are_folded_and_need_not_be_listed():
    later = position("tiny", "AXXXX:gbbbb")
    assert (later.played, later.candidates) == (("axxxx",), (("abuts", "adapt"),))


def test_a_guess_makes_a_new_position_and_skips_solved_boards():
    before = position("original", "crane:ggggg", "crane:bbbbb")
    assert len(before.candidates[1]) == 263
    after = before.after("sloth", None, "gybyb")
    assert after.boards == (clues("crane:ggggg"), clues("crane:bbbbb sloth:gybyb"))
    assert (after.solved, after.guesses_left, before.guesses_left) == ((True, False), 5, 6)
    assert after.candidates == (("crane",), ("spilt", "split", "still", "stilt"))


@pytest.mark.parametrize(
    ("boards", "rules", "cause"),
    [
        (["crane:ggggg sloth:bbbbb"], {}, "solved in row 1"),
        (["cranes:bbbbbb"], {}, "has 6 letters"),
        (["crane:bbbbb", "sloth:bbbbb"], {}, "Row 1 must have the same word"),
        (["crane:bbbbb sloth:bbbbb", "crane:bbbby"], {}, "Board 2 is not solved, so row 2"),
        (["", ""], {"absurd": True}, "one board"),
        (["", ""], {"mode": "strict"}, "Use normal mode"),
    ],
)
def test_rows_that_make_no_game_are_refused(boards, rules, cause):
    with pytest.raises(WordsieveError, match=cause):
        position("original", *boards, **rules)
