from dataclasses import replace

import pytest
from hypothesis import assume, given

from tests.samples import position, word_sets
from wordsieve.engine.advice.diagnosis import MAX_REPAIRS, board_advice, clue_notes
from wordsieve.engine.position import Position
from wordsieve.engine.results import Candidate, Repair
from wordsieve.rules.feedback import Clue, feedback
from wordsieve.words.nyt import weighted
from wordsieve.words.past_answers import PastAnswers
from wordsieve.words.wordlist import WordList

LONG_TAIL = replace(
    WordList.of({"crane": 1, "crank": 1, "crare": 0.01, "craze": 1, "drave": 0.01}),
    likely=frozenset({"crane", "crank", "craze"}),
)


def advice(words, rows):
    return board_advice(position(words, rows), 0)


def test_candidates_go_by_chance_then_familiarity_then_the_alphabet():
    words = WordList.of({"aaaaa": 1, "house": 1, "apple": 1, "zzzzz": 5})
    assert advice(words, "").candidates == tuple(
        map(Candidate, ["zzzzz", "apple", "house", "aaaaa"], [5 / 8, 1 / 8, 1 / 8, 1 / 8])
    )


@pytest.mark.parametrize("history", [PastAnswers(), PastAnswers.with_shipped({})])
def test_a_stray_yellow_is_found_and_mended(history):
    found = advice(weighted(history, 1900), "crane:bybbb sport:bbyyb rigor:ygggg")
    assert (found.remaining, found.conflict_row) == (0, 3)
    assert found.repairs[0] == Repair(3, "rigor", "bgggg", ("vigor",))


def test_the_conflict_is_named_at_the_first_row_that_leaves_nothing():
    assert advice("original", "crane:bbbbb cloth:gbbbb jumpy:bbbbb").conflict_row == 2


def test_when_a_fixed_list_runs_out_the_legal_words_that_fit_are_offered():
    found = advice("original", "crane:bbggb giant:gbggb gland:gbggb")
    assert (found.candidates, found.conflict_row) == ((), 3)
    assert found.unlisted[0] == "guano"


def test_far_fetched_words_stay_but_get_repairs_that_lead_to_likely_ones():
    found = advice(LONG_TAIL, "crane:bggbg")
    assert found.candidates == (Candidate("drave", 1.0),)
    assert found.conflict_row is None
    assert found.repairs == (Repair(1, "crane", "gggbg", ("craze", "crare")),)


def test_no_repair_is_offered_while_a_likely_word_fits():
    assert advice(LONG_TAIL, "crane:gggbg").repairs == ()


def test_a_win_stands_even_if_the_list_lacks_the_word():
    found = advice("original", "crane:bbggb guano:ggggg")
    assert (found.solved, found.conflict_row, found.candidates[0].word) == (True, None, "guano")


def test_a_win_that_contradicts_an_earlier_row_mends_that_row():
    found = advice("original", "crane:bbbby spilt:ggggg")
    assert (found.solved, found.conflict_row) == (False, 2)
    assert found.repairs == (Repair(1, "crane", "bbbbb", ("spilt",)),)


@given(word_sets(min_size=6, lengths=[3, 4, 5]))
def test_repairs_are_the_best_of_all_one_tile_changes(pool):
    rows = [Clue(pool[n], feedback(pool[n], pool[n + 2])) for n in (0, 1)]
    words = WordList.of(pool[4:])
    found = board_advice(Position.of(words, rows), 0)
    assume(found.conflict_row)
    mended = {}
    for answer in words.answers:
        real = [feedback(clue.word, answer) for clue in rows]
        wrong = [n for n in (0, 1) for a, b in zip(real[n], rows[n].pattern, strict=True) if a != b]
        if len(wrong) == 1:
            mended.setdefault((wrong[0] + 1, real[wrong[0]]), set()).add(answer)
    assert all(set(r.candidates) == mended[r.row, r.pattern] for r in found.repairs)
    sizes = sorted(map(len, mended.values()), reverse=True)
    assert [len(repair.candidates) for repair in found.repairs] == sizes[:MAX_REPAIRS]


def test_notes_name_an_unlisted_guess_and_a_broken_mode():
    assert clue_notes(position("original", "crane:gbbbb xyzwv:bbbbb", mode="hard")) == (
        "Row 2: 'xyzwv' is not in this list, but its clue is used.",
        "Row 2: 'xyzwv' breaks hard mode: letter 1 must be 'c'.",
    )


def test_a_grey_copy_is_explained_only_on_its_own_turn():
    note = "the answer has only one 'e', so the extra copy is grey."
    assert clue_notes(position("original", "reset:ggbbg")) == (f"Row 1: {note}",)
    assert clue_notes(position("original", "reset:bbbbb", "reset:ggbbg")) == (
        f"Row 1, board 2: {note}",
    )
    assert clue_notes(position("original", "reset:ggbbg crane:bybby")) == ()
