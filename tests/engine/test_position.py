import datetime
from dataclasses import fields, make_dataclass, replace

import pytest

from tests.samples import clues, position
from wordsieve.engine.keys import key_of
from wordsieve.engine.position import Position
from wordsieve.errors import WordsieveError
from wordsieve.words.alphabet import Alphabet
from wordsieve.words.games import named_game
from wordsieve.words.wordlist import WordList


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


PETS = WordList.of({"cat": 3, "dog": 1}, ["cod"])


def test_the_key_changes_with_every_field_and_with_the_lists_contents():
    start = position(PETS)
    changes = {
        "boards": (clues("cod:gbb"),),
        "mode": "hard",
        "max_guesses": 5,
        "absurd": True,
        "familiar": True,
        "safest": True,
    }
    lists = [
        replace(PETS, answers=("cat",)),
        replace(PETS, guesses=("cat", "dog")),
        replace(PETS, weights={"cat": 2, "dog": 1}),
        replace(PETS, likely=frozenset({"cat"})),
        replace(PETS, alphabet=Alphabet("es")),
        replace(PETS, open=True),
    ]
    assert {*changes, "words", "game", "day"} == {field.name for field in fields(Position)}
    others = [replace(start, **{name: value}) for name, value in changes.items()]
    others += map(position, lists)
    assert len({other.key for other in (start, *others)}) == len(others) + 1


def test_the_key_ignores_labels_and_rounding():
    same = replace(PETS, name="mine", notes=("New.",), weights={"dog": 1.0, "cat": 3 + 1e-15})
    assert position(same).key == position(PETS).key
    labelled = replace(position(PETS), game=named_game("termo"), day=datetime.date(2026, 1, 5))
    assert labelled.key == position(PETS).key


def test_stored_keys_hold_from_one_release_to_the_next():
    assert position(PETS, "cod:gbb", mode="hard").search_key == "ec441fd34bc5ad28ccd445b10f167f9a"
    old = make_dataclass("Old", ["word"])
    new = make_dataclass("New", ["word", ("added", bool, False)])
    assert key_of(old("cat")) == key_of(new("cat")) != key_of(new("cat", added=True))
